package dev.ninesix.shestoku;

import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Outcome;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SeededRandom;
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
    private final HexNotes blank;
    private final HexSearch search;
    private final SeededRandom random;

    /** The seed decides which solutions come first. */
    public HexSolver(HexNetwork network, long seed) {
        this.random = new SeededRandom(seed);
        this.network = network;
        this.blank = new HexNotes(network, new int[network.size()]);
        this.search = new HexSearch(network, random);
    }

    /** Counts up to the limit. With a limit of 1, a solution that may have rivals comes as {@code MULTIPLE}. */
    public static Solutions solve(Puzzle puzzle, int countLimit, Budget budget) {
        budget.spend(1 + (long) puzzle.size() * puzzle.size() / 40);
        return new HexSolver(HexNetwork.of(puzzle), SEED).count(puzzle.givens().toArray(), countLimit, budget);
    }

    /** Looks for a solution within the notes, near a board if it has one. Finding none says nothing if the budget ran out. */
    public @Nullable Board within(HexNotes start, @Nullable Board near, Budget budget) {
        HexNotes notes = start.copy();
        return search.settle(notes, budget) ? search.run(notes, 1, near, budget).solution() : null;
    }

    /** As {@link #solve}, for these givens, with 0 for an empty hexagon. */
    public Solutions count(int[] givens, int countLimit, Budget budget) {
        HexNotes notes = start(givens, budget);
        if (notes == null) {
            return Solutions.NONE;
        }
        Solutions first = findFirst(notes, budget);
        return first.solution() == null || first.exact() || countLimit == 1
                ? first
                : search.run(notes, countLimit, first.solution(), budget);
    }

    /** What follows from the givens without a search; null if that leaves no solution. */
    @Nullable
    HexNotes start(int[] givens, Budget budget) {
        HexNotes notes = blank.copy();
        for (int cell = 0; cell < givens.length; cell++) {
            int value = network.valueOf(givens[cell]);
            if (value >= 0 && notes.has(cell, value)) {
                notes.place(cell, value);
            } else if (givens[cell] != 0) {
                return null;
            }
        }
        Arrays.stream(notes.unplaced())
                .forEach(value -> new FewPartners(value).apply(notes, Budget.of(Long.MAX_VALUE)));
        budget.spend((long) givens.length * givens.length / 24);
        return search.settle(notes, budget) && CapacityCheck.suffices(network) ? notes : null;
    }

    private Solutions findFirst(HexNotes notes, Budget budget) {
        long turn = FIRST_TURN_STEPS_PER_HEXAGON * network.size();
        Solutions tally = search.run(notes, 1, null, budget.slice(turn));
        if (tally.outcome() != Outcome.GAVE_UP || budget.isExhausted()) {
            return tally;
        }
        SwapSearch swaps = new SwapSearch(notes, random);
        DigitPackingCheck crowds = new DigitPackingCheck(notes);
        for (; tally.outcome() == Outcome.GAVE_UP && !budget.isExhausted(); turn *= 2) {
            int[] found = swaps.run(budget.slice(turn));
            if (found != null) {
                return new Solutions(Outcome.MULTIPLE, 1, false, network.board(found), null);
            }
            if (crowds.overflow(turn, budget)) {
                return Solutions.NONE;
            }
            tally = search.run(notes, 1, null, budget.slice(2 * turn));
        }
        return tally;
    }
}
