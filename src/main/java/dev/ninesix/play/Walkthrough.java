package dev.ninesix.play;

import dev.ninesix.lesson.Step;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.PencilMarks;
import dev.ninesix.model.Puzzle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The steps from a board to the full grid. One that cannot be finished within its notes is not solved, and has none. */
public record Walkthrough(boolean solved, List<Step> steps) {
    public static Walkthrough of(Puzzle puzzle, Board entries, @Nullable PencilMarks noted, Budget budget) {
        PencilMarks notes = noted == null ? PencilMarks.none(puzzle.cellCount()) : noted;

        Board board = entries.over(puzzle.givens());
        Board any = Engine.completion(puzzle, entries, budget);
        if (any == null) {
            return new Walkthrough(false, List.of());
        }
        Engine engine = Engine.of(puzzle);
        Board solution = engine.within(board, notes, any, budget);
        return solution == null
                ? new Walkthrough(false, List.of())
                : new Walkthrough(true, engine.walkthrough(board, notes, solution, budget));
    }
}
