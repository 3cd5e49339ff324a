package dev.ninesix.logic;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.logic.technique.Deduction;
import dev.ninesix.logic.technique.HiddenSingle;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Chance;
import dev.ninesix.model.Digits;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;

/**
 * The work of a whole solve, as the time that a simulated player needs. Each single on offer is spotted at a rate that
 * depends on how it shows, and the search is slower while more cells are empty, so a step with few singles to choose from
 * costs much. When there is none, the player takes the next harder step of the graded solve, at a cost that grows with
 * the square of its rating.
 *
 * <p>Which single is spotted first changes what opens next, so the solve is played several times. In each play a cell
 * needs a different amount of looking, and over all the plays it gets each quantile of an exponential wait once. That
 * evens out luck in far fewer plays than independent draws would take.
 */
final class Effort {
    private static final int PLAYS = 10;
    private static final double[][] WAITS = waits();
    private static final double USUAL_OPEN_CELLS = 40;
    private static final double COST_OF_A_RATING_SQUARED = 0.1;
    /** Makes a gentle classic come to about 10. */
    private static final double SCALE = 3;

    private final Notes notes;
    private final Unit[] houses;
    private final Weights weights;
    private final int[] solution;
    private final double[] slowness;
    /** For each house, the digits that have been found to have one place. */
    private final int[] lone;

    private final boolean[] naked;
    private final double[] rates;
    private final double[] waits;
    private final int[] offered;
    private int offers;

    /**
     * The fitted part of the model.
     *
     * @param inLine the rate of spotting a hidden single in a line, where that of one in a box is 1
     * @param naked the same for a naked single
     * @param crowding the power of the number of empty cells that slows the search
     */
    record Weights(double inLine, double naked, double crowding) {
        static final Weights FITTED = new Weights(0.8, 0.04, 0.6);
    }

    Effort(Notes notes, int[] solution, Weights weights) {
        this.notes = notes;
        this.solution = solution;
        this.weights = weights;
        houses = Arrays.copyOf(notes.topology.houses, notes.topology.drawnHouses);
        int cells = solution.length;
        slowness = new double[cells + 1];
        lone = new int[houses.length];
        naked = new boolean[cells];
        rates = new double[cells];
        waits = new double[cells];
        offered = new int[cells];
    }

    /** @param steps those of the graded solve from these givens */
    double of(int[] givens, List<Deduction> steps, Budget budget) {
        notes.load(givens, null, budget);
        for (int open = 1; open <= notes.openCells(); open++) {
            slowness[open] = StrictMath.pow(open / USUAL_OPEN_CELLS, weights.crowding);
        }
        double total = 0;
        for (int play = 0; play < PLAYS; play++) {
            notes.load(givens, null, budget);
            budget.charge((long) steps.size() * (16 + houses.length) / 16);
            total += play(WAITS[play], steps.iterator());
        }
        return SCALE * total / PLAYS;
    }

    private double play(double[] startingWaits, Iterator<Deduction> steps) {
        System.arraycopy(startingWaits, 0, waits, 0, waits.length);
        Arrays.fill(lone, 0);
        Arrays.fill(naked, false);
        Arrays.fill(rates, 0);
        offers = 0;
        double time = 0;
        for (long changed = -1L; notes.openCells() > 0; changed = notes.takeChanged()) {
            findSingles(changed);
            if (offers > 0) {
                time += slowness[notes.openCells()] / placeFirstSpotted();
            } else {
                time += takeHarderStep(steps);
            }
        }
        return time;
    }

    private void findSingles(long changed) {
        for (int house = 0; house < houses.length; house++) {
            if ((houses[house].signature & changed) != 0) {
                int found = HiddenSingle.loneDigits(notes, houses[house].cells, lone[house]);
                lone[house] |= found;
                for (int i = 0; found != 0; i++) {
                    int cell = houses[house].cells[i];
                    if ((notes.marks[cell] & found) != 0) {
                        found &= ~notes.marks[cell];
                        offer(cell, house < 2 * notes.topology.size ? weights.inLine : 1);
                    }
                }
            }
        }
        for (long rest = changed; rest != 0; rest &= rest - 1) {
            for (int cell = Long.numberOfTrailingZeros(rest); cell < naked.length; cell += Long.SIZE) {
                if (!naked[cell] && Digits.isSingle(notes.marks[cell])) {
                    naked[cell] = true;
                    offer(cell, weights.naked);
                }
            }
        }
    }

    private void offer(int cell, double rate) {
        if (rates[cell] == 0) {
            offered[offers++] = cell;
        }
        rates[cell] += rate;
    }

    /** Places the single whose wait ends first, and returns the rate of spotting any of those that were on offer. */
    private double placeFirstSpotted() {
        int first = 0;
        double soonest = Double.MAX_VALUE;
        double totalRate = 0;
        for (int i = 0; i < offers; i++) {
            double until = waits[offered[i]] / rates[offered[i]];
            totalRate += rates[offered[i]];
            if (until < soonest) {
                soonest = until;
                first = i;
            }
        }
        int cell = offered[first];
        offered[first] = offered[--offers];
        for (int i = 0; i < offers; i++) {
            waits[offered[i]] -= soonest * rates[offered[i]];
        }
        notes.place(cell, Digits.mask(solution[cell]));
        return totalRate;
    }

    /** Singles lead to the same marks in any order, so the graded solve's next step that is still to do applies. */
    private double takeHarderStep(Iterator<Deduction> steps) {
        double rating = 0;
        while (!notes.hasChanged()) {
            Deduction step = steps.next();
            step.applyTo(notes);
            rating = step.reason().rating();
        }
        return COST_OF_A_RATING_SQUARED * rating * rating;
    }

    private static double[][] waits() {
        int mostCells = 256;
        double[][] waits = new double[PLAYS][mostCells];
        Chance chance = new Chance(0);
        for (int cell = 0; cell < mostCells; cell++) {
            int[] quantiles = chance.permutation(PLAYS);
            for (int play = 0; play < PLAYS; play++) {
                waits[play][cell] = -StrictMath.log((quantiles[play] + 0.5) / PLAYS);
            }
        }
        return waits;
    }
}
