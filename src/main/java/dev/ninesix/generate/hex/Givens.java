package dev.ninesix.generate.hex;

import dev.ninesix.model.Budget;
import dev.ninesix.model.Chance;
import dev.ninesix.network.hex.HexNetwork;
import dev.ninesix.solve.hex.HexSolver;
import org.jspecify.annotations.Nullable;

/** Finds givens that leave a board one solution, none of which can go. */
final class Givens {
    private static final long STEPS_PER_QUESTION = 20_000;
    /** Any will do, since it changes how a question is settled and not the answer. */
    private static final long SEED = 96;

    private Givens() {}

    /**
     * Clears hexagons in random order. While the puzzle is unique, any new solution must differ at the hexagon just cleared,
     * so one search settles each. A given that is needed stays needed as others go, so one pass is enough.
     *
     * @return null when a search was too long to settle
     */
    static int @Nullable [] minimal(HexNetwork network, int[] solution, Chance chance, Budget budget) {
        HexSolver solver = new HexSolver(network, SEED);
        int[] givens = solution.clone();
        for (int cell : chance.permutation(givens.length)) {
            givens[cell] = 0;
            Budget slice = budget.slice(STEPS_PER_QUESTION);
            if (solver.rival(givens, solution, cell, slice) != null) {
                givens[cell] = solution[cell];
            } else if (slice.isExhausted()) {
                return null;
            }
        }
        return givens;
    }
}
