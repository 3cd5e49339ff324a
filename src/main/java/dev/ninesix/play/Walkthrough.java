package dev.ninesix.play;

import dev.ninesix.lesson.Step;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.PencilMarks;
import dev.ninesix.model.Puzzle;
import java.util.List;

/** The steps from a board to the full grid. One that cannot be finished within its notes is not solved, and has none. */
public record Walkthrough(boolean solved, List<Step> steps) {
    public static Walkthrough of(Puzzle puzzle, Board entries, Budget budget) {
        return of(puzzle, entries, PencilMarks.none(puzzle.cellCount()), budget);
    }

    public static Walkthrough of(Puzzle puzzle, Board entries, PencilMarks notes, Budget budget) {

        Board board = entries.over(puzzle.givens());
        Board any = Completions.of(puzzle, entries, budget);
        if (any == null) {
            return new Walkthrough(false, List.of());
        }
        Engine engine = Engine.of(puzzle);
        Board solution = Completions.within(engine, board, notes, any, budget);
        return solution == null
                ? new Walkthrough(false, List.of())
                : new Walkthrough(true, engine.walkthrough(board, notes, solution, budget));
    }
}
