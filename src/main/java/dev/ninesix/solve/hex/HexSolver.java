package dev.ninesix.solve.hex;

import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Outcome;
import dev.ninesix.model.PencilMarks;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.network.hex.HexNetwork;
import dev.ninesix.solve.Solutions;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds and counts the solutions of a Shestoku. No one method suits every board, so three take turns, each turn twice as
 * long as the last, until one finds a solution or shows that there is none. A complete search then counts, outward from
 * that solution.
 */
public final class HexSolver {
    private static final long FIRST_TURN_STEPS_PER_HEXAGON = 100;
    private static final long SEED = 96;

    private final HexNetwork network;
    private final HexPropagation state;
    private final HexSearch search;
    private final SeededRandom random;

    /** The seed decides which solutions come first. */
    public HexSolver(HexNetwork network, long seed) {
        this.random = new SeededRandom(seed);
        this.network = network;
        this.state = new HexPropagation(network);
        this.search = new HexSearch(state, random);
    }

    /**
     * Counts up to {@code countLimit}. With a limit of 1, a solution that may have rivals comes as {@code MULTIPLE} with a
     * count of 1.
     */
    public static Solutions solve(Puzzle puzzle, int countLimit, Budget budget) {
        budget.spend(1 + (long) puzzle.size() * puzzle.size() / 40);
        return new HexSolver(HexNetwork.of(puzzle), SEED).count(puzzle.givens().toArray(), countLimit, budget);
    }

    /**
     * Looks for a solution that keeps the givens and differs from the known one at this empty hexagon. It tells nothing
     * by finding none if the budget ran out.
     */
    public @Nullable Board rival(int[] givens, int[] known, int cell, Budget budget) {
        if (!state.start(givens, budget) || !state.exclude(cell, network.valueOf(known[cell]), budget)) {
            return null;
        }
        int[] guide = new int[known.length];
        Arrays.setAll(guide, i -> network.valueOf(known[i]));
        int[] found = search.run(1, guide, budget).first();
        return found == null ? null : network.board(found);
    }

    /** Looks for a solution that keeps the givens and stays within the notes. As with a rival, the budget may run out first. */
    public @Nullable Board within(int[] givens, PencilMarks notes, Budget budget) {
        boolean alive = state.start(givens, budget);
        for (int cell = 0; cell < givens.length; cell++) {
            for (int value = 0; alive && givens[cell] == 0 && value < givens.length; value++) {
                alive = !state.domains().has(cell, value)
                        || notes.allows(cell, network.number(value))
                        || state.exclude(cell, value, budget);
            }
        }
        return alive ? board(search.run(1, null, budget).first()) : null;
    }

    /** As {@link #solve}, for these givens, with 0 for an empty hexagon. */
    public Solutions count(int[] givens, int countLimit, Budget budget) {
        if (!state.start(givens, budget) || !CapacityCheck.suffices(state, budget)) {
            return Solutions.counted(0, true, null, null);
        }
        SearchResult tally = findFirst(budget);
        int[] first = tally.first();
        if (first != null && countLimit == 1 && !tally.exact()) {
            return new Solutions(Outcome.MULTIPLE, 1, false, network.board(first), null);
        }
        if (first != null && !tally.exact()) {
            tally = search.run(countLimit, first, budget);
        }
        return Solutions.counted(tally.count(), tally.exact(), board(tally.first()), board(tally.second()));
    }

    private SearchResult findFirst(Budget budget) {
        long turn = FIRST_TURN_STEPS_PER_HEXAGON * network.size();
        SearchResult tally = search.run(1, null, budget.slice(turn));
        if (tally.isSettled() || budget.isExhausted()) {
            return tally;
        }
        SwapSearch swaps = new SwapSearch(state, random);
        DigitPackingCheck crowds = new DigitPackingCheck(state);
        for (; !tally.isSettled() && !budget.isExhausted(); turn *= 2) {
            int[] found = swaps.run(budget.slice(turn));
            if (found != null) {
                return new SearchResult(1, false, found, null);
            }
            if (crowds.overflow(turn, budget)) {
                return new SearchResult(0, true, null, null);
            }
            tally = search.run(1, null, budget.slice(2 * turn));
        }
        return tally;
    }

    private @Nullable Board board(int @Nullable [] values) {
        return values == null ? null : network.board(values);
    }
}
