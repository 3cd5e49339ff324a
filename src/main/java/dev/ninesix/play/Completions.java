package dev.ninesix.play;

import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.PencilMarks;
import dev.ninesix.model.Puzzle;
import org.jspecify.annotations.Nullable;

/** The searches that play needs, for which giving up is an error and not an outcome. */
final class Completions {
    private Completions() {}

    /** A solution that keeps the entries; null when there is none. */
    static @Nullable Board of(Puzzle puzzle, Board entries, Budget budget) {
        if (!puzzle.conflicts(entries).isEmpty()) {
            return null;
        }
        return Engine.findOne(puzzle.withGivens(entries.over(puzzle.givens())), budget)
                .settled()
                .solution();
    }

    /** A solution of the board that stays within the notes, which is the known one if that does; null for none. */
    static @Nullable Board within(Engine engine, Board board, PencilMarks notes, Board known, Budget budget) {
        return notes.against(known, board).isEmpty() ? known : engine.complete(board, notes, budget);
    }
}
