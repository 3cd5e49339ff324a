package dev.ninesix.solve;

import dev.ninesix.model.Budget;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.network.Network;
import org.jspecify.annotations.Nullable;

/** Solves one network from any positions, each a mask of candidates for every cell. It belongs to one thread. */
public interface GridSolver {
    static GridSolver of(Network network) {
        return BandSearch.canSolve(network) ? new BandSearch(network) : new GeneralSearch(network, true);
    }

    /** Whether the band engine takes these rules, which makes a search cheaper than any technique beyond singles. */
    static boolean isQuickOn(Network network) {
        return BandSearch.canSolve(network);
    }

    /**
     * Counts solutions up to the limit. With a limit of 1 the search stops at the first, which proves nothing about
     * a second, so it is reported as multiple with a count of 1.
     */
    Solutions solve(int[] candidates, int countLimit, Budget budget);

    /** The digits of one random solution; null when there is none or the budget ran out. */
    int @Nullable [] fill(int[] candidates, SeededRandom chance, Budget budget);

    /** Whether it is known, at far less cost than a technique has, that singles, pointing and claiming fill the grid. */
    default boolean fillsAtOnce(int[] candidates, Budget budget) {
        return false;
    }
}
