package dev.ninesix.shestoku;

import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.solve.SolutionCounter;
import dev.ninesix.solve.Solutions;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A complete search that tries a value in a hexagon and then forbids it there. It branches where candidates are fewest
 * for the dead ends met so far, and keeps that knowledge from run to run, so a restart begins at the real trouble.
 */
final class HexSearch {
    /** So many candidates nearly always have every number as a partner between them. */
    private static final int MOST_CANDIDATES_TO_REVISE = 12;

    private final SeededRandom random;
    /** For each hexagon, its connections and the dead ends that it had a part in. */
    private final long[] weights;

    private @Nullable Board guide;

    HexSearch(HexNetwork network, SeededRandom random) {
        this.random = random;
        weights = new long[network.size()];
        Arrays.setAll(weights, cell -> 1L + network.neighbours(cell).length);
    }

    /** Counts from notes that {@link #settle} has accepted, trying the guide's values first. The notes stay as they were. */
    Solutions run(HexNotes notes, int limit, @Nullable Board guide, Budget budget) {
        this.guide = guide;
        SolutionCounter counter = new SolutionCounter(limit);
        return counter.result(explore(notes.copy(), counter, budget) || notes.emptyCount() == 0);
    }

    /** Makes every change that the direct arguments force, and tells whether a solution is still conceivable. */
    boolean settle(HexNotes notes, Budget budget) {
        // The arguments throw when a budget runs out, and a search must give up instead.
        Budget work = Budget.of(Long.MAX_VALUE);
        Single single;
        do {
            for (single = Single.find(notes); single != null && !single.isDeadEnd(); single = Single.find(notes)) {
                work.charge(notes.emptyCount() * notes.network().words() / 12);
                notes.place(single.cell(), single.value());
            }
        } while (single == null && narrow(notes, work));
        budget.spend(1 + work.spent() + notes.emptyCount() * notes.network().words() / 5);
        if (single != null && !single.hidden()) {
            weights[single.cell()]++;
        }
        return single == null && new PoolMatching(notes).complete() != null;
    }

    private static boolean narrow(HexNotes notes, Budget work) {
        boolean changed = false;
        for (int i = 0; i < notes.emptyCount(); i++) {
            int cell = notes.emptyCell(i);
            changed |= notes.count(cell) <= MOST_CANDIDATES_TO_REVISE && new PairSupport(cell).apply(notes, work);
        }
        for (int digit = 0; !changed && digit < HexNetwork.DIGITS; digit++) {
            changed = new CrowdedDigit(digit).apply(notes, work);
        }
        return changed;
    }

    /** Tells whether it saw everything below these notes, which it uses up. */
    private boolean explore(HexNotes notes, SolutionCounter counter, Budget budget) {
        while (notes.emptyCount() > 0) {
            if (budget.isExhausted()) {
                return false;
            }
            int cell = mostConstrained(notes);
            int value = choose(notes, cell);
            HexNotes trial = notes.copy();
            trial.place(cell, value);
            if (!settle(trial, budget)) {
                weights[cell]++;
            } else if (!explore(trial, counter, budget)) {
                return false;
            }
            notes.remove(cell, value);
            if (!settle(notes, budget)) {
                return true;
            }
        }
        counter.add(notes::board);
        return !counter.isFull();
    }

    private int mostConstrained(HexNotes notes) {
        int best = notes.emptyCell(0);
        for (int i = 1; i < notes.emptyCount(); i++) {
            int cell = notes.emptyCell(i);
            best = weights[cell] * notes.count(best) > weights[best] * notes.count(cell) ? cell : best;
        }
        return best;
    }

    /** Of two random candidates the one with fewer partners, since awkward numbers are the worst to be left with. */
    private int choose(HexNotes notes, int cell) {
        int guided = guide == null ? -1 : notes.network().valueOf(guide.get(cell));
        if (guided >= 0 && notes.has(cell, guided)) {
            return guided;
        }
        int[] candidates = notes.candidates(cell);
        int a = candidates[random.below(candidates.length)];
        int b = candidates[random.below(candidates.length)];
        return notes.partnersLeft(a) <= notes.partnersLeft(b) ? a : b;
    }
}
