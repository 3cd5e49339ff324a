package dev.ninesix.shestoku;

import dev.ninesix.model.Budget;
import dev.ninesix.model.Technique;

/** A number that clashes with every candidate of an empty hexagon cannot be connected to it. */
record PairSupport(int cell) implements Argument {
    @Override
    public Technique technique() {
        return Technique.PAIR_SUPPORT;
    }

    @Override
    public boolean apply(HexNotes notes, Budget budget) {
        HexNetwork network = notes.network();
        budget.charge(1 + notes.count(cell) / 20);
        long[] supported = new long[network.words()];
        for (int value : notes.candidates(cell)) {
            for (int word = 0; word < supported.length; word++) {
                supported[word] |= network.partners(value)[word];
            }
        }
        boolean changed = false;
        for (int neighbour : network.neighbours(cell)) {
            changed |= notes.keep(neighbour, supported);
        }
        return changed;
    }
}
