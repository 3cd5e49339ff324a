package dev.ninesix.play;

import dev.ninesix.logic.Step;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Puzzle;
import java.util.List;

/** The steps from a board to the full grid. A board that cannot be finished is not solved, and has none. */
public record Walkthrough(boolean solved, List<Step> steps) {

    public static Walkthrough of(Puzzle puzzle, Board entries, Budget budget) {
        Board solution = Completions.of(puzzle, entries, budget);
        return solution == null
                ? new Walkthrough(false, List.of())
                : new Walkthrough(true, Engine.of(puzzle).walkthrough(entries.over(puzzle.givens()), solution, budget));
    }
}
