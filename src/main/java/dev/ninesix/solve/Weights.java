package dev.ninesix.solve;

import dev.ninesix.model.SeededRandom;

/** Where guesses fail soonest. A cell weighs more for each of its rules and dead ends, the recent ones counting most. */
final class Weights {
    private static final float GROWTH = 1.001f;
    private static final float RESCALE_AT = 1e12f;

    final float[] cells;

    private final float[] structure;

    private final Domains domains;
    private float bump;

    Weights(NetworkStructure rules, LinkPropagator links, Domains domains) {
        this.domains = domains;
        cells = new float[domains.cellCount];
        structure = new float[domains.cellCount];

        for (int cell = 0; cell < structure.length; cell++) {
            structure[cell] = rules.peers.from(cell).count() / 20f + links.degree(cell) / 2f;
        }
        for (CagePropagator.CageSets cage : rules.cages) {
            share(structure, cage.cells(), cage.cells().length, 3);
        }
        for (Equation equation : rules.equations) {
            share(structure, equation.cells(), equation.size(), 3);
        }
        // More rules than cells lie everywhere, and would drown the clues that show where to start.
        int each = rules.sequences.size() > structure.length ? 0 : 5;
        rules.sequences.forEach(sequence -> share(structure, sequence.cells(), sequence.cells().length, each));
    }

    void reset() {
        System.arraycopy(structure, 0, cells, 0, cells.length);

        bump = 1;
    }

    /** Breaks ties at random. */
    void shake(SeededRandom chance) {
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] *= 1 + (float) chance.fraction() / 4;
        }
    }

    /** Blames the cells that the guess settled, then those of the rule that broke, and least the cell of the guess. */
    void noteDeadEnd(int guess, int[] culprit) {
        cells[SearchPath.cell(guess)] += bump / 2;
        share(cells, domains.settled, domains.settledCount, 3 * bump);
        share(cells, culprit, culprit.length, 2 * bump);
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
