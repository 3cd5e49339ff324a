package dev.ninesix.play;

import dev.ninesix.logic.Step;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Puzzle;
import java.util.List;

/**
 * Help with the next move. Both lists are empty for a solved board, and for a puzzle that has no solution.
 *
 * @param mistakes the cells to clear so that the board can be finished, in index order
 * @param steps when there are no mistakes, those that end in one placement
 */
public record Hint(List<Cell> mistakes, List<Step> steps) {

    /** Points at wrong entries first, since reasoning from one would mislead, and otherwise at the next placement. */
    public static Hint of(Puzzle puzzle, Board entries, Budget budget) {
        Board solution = Completions.of(puzzle, entries, budget);
        return solution == null
                ? new Hint(Mistakes.of(puzzle, entries, budget), List.of())
                : new Hint(List.of(), Engine.of(puzzle).nextSteps(entries.over(puzzle.givens()), solution, budget));
    }
}
