package dev.ninesix.generate.hex;

import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Chance;
import dev.ninesix.network.hex.HexNetwork;
import dev.ninesix.solve.hex.HexSolver;
import java.util.Arrays;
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
     * @param most it stops, with more than this left, as soon as more than this are needed
     * @return null when a search was too long to settle
     */
    static int @Nullable [] minimal(HexNetwork network, int[] solution, int most, Chance chance, Budget budget) {
        HexSolver solver = new HexSolver(network, SEED);
        int[] givens = solution.clone();
        int[] order = chance.permutation(givens.length);
        for (int i = 0, needed = 0; i < order.length && needed <= most; i++) {
            if (!tryClearing(order[i], givens, solution, solver, budget)) {
                return null;
            }
            needed += givens[order[i]] == 0 ? 0 : 1;
        }
        return givens;
    }

    /** As {@link #minimal}, but some givens are kept, and so is one whose search is too long. */
    static int[] beside(Board kept, HexNetwork network, int[] solution, Chance chance, Budget budget) {
        HexSolver solver = new HexSolver(network, SEED);
        int[] givens = solution.clone();
        Arrays.stream(chance.permutation(givens.length))
                .filter(cell -> kept.get(cell) == 0)
                .forEach(cell -> tryClearing(cell, givens, solution, solver, budget));
        return givens;
    }

    /** Tells whether the search settled it. */
    private static boolean tryClearing(int cell, int[] givens, int[] solution, HexSolver solver, Budget budget) {
        givens[cell] = 0;
        Budget slice = budget.slice(STEPS_PER_QUESTION);
        boolean rivalled = solver.rival(givens, solution, cell, slice) != null;
        givens[cell] = rivalled || slice.isExhausted() ? solution[cell] : 0;
        return rivalled || !slice.isExhausted();
    }
}
