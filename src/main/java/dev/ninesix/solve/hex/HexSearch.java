package dev.ninesix.solve.hex;

import dev.ninesix.model.Budget;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.network.hex.HexDomains;
import org.jspecify.annotations.Nullable;

/**
 * A complete search that tries a value in a hexagon and then forbids it there. It branches where candidates are fewest
 * for the dead ends met so far, and keeps that knowledge from run to run, so a restart begins at the real trouble.
 */
final class HexSearch {
    private final HexPropagation state;
    private final SeededRandom random;
    private int limit;
    private int count;

    private int @Nullable [] guide;
    private int @Nullable [] first;
    private int @Nullable [] second;

    HexSearch(HexPropagation state, SeededRandom random) {
        this.state = state;
        this.random = random;
    }

    /**
     * Counts from the present state, and leaves it as it was.
     *
     * @param guide for each hexagon the value to try first
     */
    SearchResult run(int limit, int @Nullable [] guide, Budget budget) {
        this.limit = limit;
        this.guide = guide;
        count = 0;

        first = null;
        second = null;
        long mark = state.mark();
        boolean forced = state.openCount() == 0;
        boolean finished = explore(budget);
        state.undo(mark);
        return new SearchResult(count, finished || forced, first, second);
    }

    /** Tells whether it saw everything below this state. */
    private boolean explore(Budget budget) {
        while (state.openCount() > 0) {
            if (budget.isExhausted()) {
                return false;
            }
            int cell = mostConstrained();
            int value = choose(cell);
            long mark = state.mark();
            if (state.assign(cell, value, budget) && !explore(budget)) {
                return false;
            }
            state.undo(mark);

            if (!state.exclude(cell, value, budget)) {
                return true;
            }
        }
        count++;
        if (count == 1) {
            first = state.solution();
        } else if (count == 2) {
            second = state.solution();
        }
        return count < limit;
    }

    private int mostConstrained() {
        int best = -1;
        long bestCount = 1;
        long bestBlame = 0;
        for (int i = 0; i < state.openCount(); i++) {
            int cell = state.open(i);
            int candidates = state.domains().count(cell);
            long blame = state.blame(cell);
            if (blame * bestCount > bestBlame * candidates) {
                best = cell;
                bestCount = candidates;
                bestBlame = blame;
            }
        }
        return best;
    }

    /** Of two random candidates the one with fewer partners, since awkward numbers are the worst to be left with. */
    private int choose(int cell) {
        HexDomains domains = state.domains();
        if (guide != null && domains.has(cell, guide[cell])) {
            return guide[cell];
        }
        int candidates = domains.count(cell);
        int a = domains.select(cell, random.below(candidates));
        int b = domains.select(cell, random.below(candidates));
        return unplacedPartners(a) <= unplacedPartners(b) ? a : b;
    }

    private int unplacedPartners(int value) {
        return state.domains()
                .countAmong(state.domains().unplaced(), state.network().partners(value));
    }
}
