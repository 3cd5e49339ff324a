package dev.ninesix.solve;

import dev.ninesix.model.Chance;
import dev.ninesix.network.CellSet;
import java.util.Arrays;

/**
 * What a search has learnt about where guesses fail soonest. A cell starts with a weight for the rules that it is in,
 * and gains with each dead end that it has a part in, the recent ones counting most. A digit's weight follows how
 * often guessing it fails at once.
 */
final class Weights {
    private static final float GROWTH = 1.0005f;
    private static final float RESCALE_AT = 1e12f;

    /** The guesses that each digit is taken to have had at the start, half of them failures. */
    private static final float PRIOR_GUESSES = 12;

    final float[] cells;
    final float[] digits;

    private final float[] structure;
    private final float[] guesses;
    private final float[] failures;
    private final Domains domains;
    private float bump;

    Weights(Structure rules, Links links, Domains domains) {
        this.domains = domains;
        cells = new float[domains.cellCount];
        structure = new float[domains.cellCount];
        digits = new float[domains.size];
        guesses = new float[domains.size];
        failures = new float[domains.size];
        for (int cell = 0; cell < structure.length; cell++) {
            structure[cell] = CellSet.read(rules.peers.sets, cell).count() / 20f + links.degree(cell);
        }
        for (Cages.Choice cage : rules.cages) {
            share(structure, cage.cells(), cage.cells().length, 3);
        }
        for (Equation equation : rules.equations) {
            share(structure, equation.cells(), equation.size(), 3);
        }
    }

    void reset() {
        System.arraycopy(structure, 0, cells, 0, cells.length);
        Arrays.fill(guesses, PRIOR_GUESSES);
        Arrays.fill(failures, PRIOR_GUESSES / 2);
        Arrays.fill(digits, 0.25f);
        bump = 1;
    }

    /** Breaks ties at random. */
    void shake(Chance chance) {
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] *= 1 + (float) chance.fraction() / 4;
        }
    }

    void noteGuess(int guess, boolean failed) {
        int digit = Integer.numberOfTrailingZeros(Trail.digits(guess));
        guesses[digit]++;
        failures[digit] += failed ? 1 : 0;
        float rate = failures[digit] / guesses[digit];
        digits[digit] = Math.max(1e-3f, rate * rate);
    }

    /** Blames, in equal parts, the cell of the guess, the cells that it settled, and those of the rule that broke. */
    void noteDeadEnd(int guess, int[] culprit) {
        cells[Trail.cell(guess)] += bump;
        share(cells, domains.settled, domains.settledCount, bump);
        share(cells, culprit, culprit.length, bump);
        bump *= GROWTH;
        if (bump > RESCALE_AT) {
            for (int cell = 0; cell < cells.length; cell++) {
                cells[cell] = (cells[cell] + structure[cell] * (RESCALE_AT / 1e6f)) / bump;
            }
            bump = 1;
        }
    }

    private static void share(float[] weights, int[] among, int count, float amount) {
        float each = amount / count;
        for (int i = 0; i < count; i++) {
            weights[among[i]] += each;
        }
    }
}
