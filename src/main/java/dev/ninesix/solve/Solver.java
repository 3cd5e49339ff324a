package dev.ninesix.solve;

import dev.ninesix.model.Budget;
import dev.ninesix.model.HexBoard;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.network.Network;
import dev.ninesix.solve.hex.HexSolver;

/** Solves any puzzle once. To solve the same rules for many sets of givens, keep a {@link GridSolver}. */
public final class Solver {
    private Solver() {}

    /** Counts solutions up to the limit, which must be at least 2 for the outcome to tell unique from multiple. */
    public static Solutions solve(Puzzle puzzle, int countLimit, Budget budget) {
        return switch (puzzle.geometry()) {
            case HexBoard unused -> HexSolver.solve(puzzle, countLimit, budget);
            case SquareGrid unused -> {
                Network network = Network.of(puzzle);
                yield GridSolver.of(network).solve(network.candidates(puzzle.givens()), countLimit, budget);
            }
        };
    }

    /** Stops at the first solution, so only an outcome of unsolvable or gave up means anything; both have none. */
    public static Solutions findOne(Puzzle puzzle, Budget budget) {
        return solve(puzzle, 1, budget);
    }
}
