package dev.ninesix.solve;

import dev.ninesix.model.Chance;
import org.jspecify.annotations.Nullable;

/** Picks the next guess: the cell that has taken part in the most recent dead ends for each candidate that it has. */
final class Brancher {
    static final int SOLVED = -1;
    static final float GROWTH = 1.0005f;
    static final float CUL = 1f;
    static final float DEC = 1f;
    static final float POW = 1f;

    private final Domains domains;
    private final float[] structure;
    private final float[] weights;
    private final float[] shares = new float[17];
    private float bump;

    Brancher(Rules rules, Propagation propagation) {
        domains = propagation.domains;
        structure = new float[domains.masks.length];
        weights = new float[structure.length];
        for (int cell = 0; cell < structure.length; cell++) {
            structure[cell] = CellSet.read(rules.peers.sets, cell).size() / 20f + propagation.links.degree(cell);
        }
        for (Cages.Rule cage : rules.cages) {
            for (int cell : cage.cells()) {
                structure[cell] += 3f / cage.cells().length;
            }
        }
        for (Equation equation : rules.equations) {
            for (int cell : equation.added().or(equation.subtracted()).toArray()) {
                structure[cell] += 3f / equation.size();
            }
        }
        for (int count = 2; count < shares.length; count++) {
            shares[count] = (float) StrictMath.pow(count, -POW);
        }
    }

    void reset(@Nullable Chance chance) {
        for (int cell = 0; cell < weights.length; cell++) {
            weights[cell] = structure[cell] * (chance == null ? 1 : 1 + (float) chance.fraction() / 4);
        }
        bump = 1;
    }

    void blame(int guess, int[] culprit) {
        weights[Trail.cell(guess)] += bump * DEC;
        for (int cell : culprit) {
            weights[cell] += bump * CUL / culprit.length;
        }
        bump *= GROWTH;
        if (bump > 1e12f) {
            for (int cell = 0; cell < weights.length; cell++) {
                weights[cell] = weights[cell] / bump + structure[cell] * 1e-6f;
            }
            bump = 1;
        }
    }

    int choose(@Nullable Chance chance) {
        int[] masks = domains.masks;
        int best = 0;
        for (int word = 0; word < CellSet.WORDS; word++) {
            for (long open = domains.places[domains.openAt + word]; open != 0; open &= open - 1) {
                int cell = word << 6 | Long.numberOfTrailingZeros(open);
                float score = weights[cell] * shares[Integer.bitCount(masks[cell])];
                best = Math.max(best, (Float.floatToRawIntBits(score) & ~0xFF) | (0xFF - cell));
            }
        }
        if (best == 0) {
            return SOLVED;
        }
        int cell = 0xFF - (best & 0xFF);
        return Trail.guess(cell, chance == null ? Integer.lowestOneBit(masks[cell]) : chance.pickBit(masks[cell]));
    }
}
