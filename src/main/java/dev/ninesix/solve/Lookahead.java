package dev.ninesix.solve;

import dev.ninesix.model.Budget;
import dev.ninesix.model.Digits;
import dev.ninesix.network.Network;
import java.util.Arrays;

/**
 * Tells what propagation alone leaves of some candidates, and what it would leave with a few digits more. That takes
 * microseconds, so a generator can compare many choices before it searches or grades one. It belongs to one thread.
 */
public final class Lookahead {
    /** What is left where propagation meets a dead end. */
    public static final int DEAD_END = Integer.MAX_VALUE;

    private final GeneralSearch search;
    private final Domains domains;

    public Lookahead(Network network) {
        search = new GeneralSearch(network, true);
        domains = search.propagation.domains;
    }

    /** After a search, a new {@link #start} is needed. */
    public GridSolver solver() {
        return search;
    }

    /** Returns how many candidates are left beyond one a cell. */
    public int start(int[] candidates, Budget budget) {
        domains.reset(candidates);
        int left = search.rules.contradictory() ? DEAD_END : left(budget);
        domains.save(0);
        return left;
    }

    /** The same for the start, if it was no dead end, with these cells as they are in the digits. */
    public int with(int[] cells, int[] digits, Budget budget) {
        domains.restore(0);
        for (int cell : cells) {
            domains.keep(cell, Digits.mask(digits[cell]));
        }
        return left(budget);
    }

    /** The masks that the last call left. */
    public int[] candidates() {
        int[] masks = new int[domains.cellCount];
        Arrays.setAll(masks, domains::digits);
        return masks;
    }

    private int left(Budget budget) {
        boolean alive = search.propagation.run(budget);
        budget.charge(3);
        int left = 0;
        for (int cell = 0; cell < domains.cellCount; cell++) {
            left += Integer.bitCount(domains.digits(cell)) - 1;
        }
        return alive ? left : DEAD_END;
    }
}
