package dev.ninesix.play;

import dev.ninesix.logic.Grade;
import dev.ninesix.logic.Step;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Puzzle;
import dev.ninesix.solve.Solutions;
import java.util.List;

/** The one seam between the engines for sudoku and those for Shestoku. Past it, nothing asks which a puzzle is. */
public sealed interface Engine permits SudokuEngine, ShestokuEngine {

    static Engine of(Puzzle puzzle) {
        return switch (puzzle.geometry().family()) {
            case SUDOKU -> new SudokuEngine(puzzle);
            case SHESTOKU -> new ShestokuEngine(puzzle);
        };
    }

    /** Counts solutions up to the limit, which must be at least 2 for the outcome to tell unique from multiple. */
    static Solutions solve(Puzzle puzzle, int countLimit, Budget budget) {
        return of(puzzle).count(countLimit, budget);
    }

    /** Stops at the first solution, so only an outcome of unsolvable or gave up means anything; both have none. */
    static Solutions findOne(Puzzle puzzle, Budget budget) {
        return solve(puzzle, 1, budget);
    }

    Solutions count(int limit, Budget budget);

    /** Whether a puzzle needs exactly one solution to be valid. */
    boolean needsUniqueness();

    /** Of a valid puzzle. */
    Grade grade(Board solution, Budget budget);

    /** The fewest steps from a board, givens included, to one placement; none for a full board. */
    List<Step> nextSteps(Board board, Board solution, Budget budget);

    /** From the board to this solution of it, which is read only where logic stalls. */
    List<Step> walkthrough(Board board, Board solution, Budget budget);
}
