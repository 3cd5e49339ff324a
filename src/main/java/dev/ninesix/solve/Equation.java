package dev.ninesix.solve;

import dev.ninesix.network.CellSet;

/** The digits of some cells, less those of others, make a total. */
record Equation(CellSet added, CellSet subtracted, int total) {
    int size() {
        return added.count() + subtracted.count();
    }

    int[] cells() {
        return added.or(subtracted).toArray();
    }

    /** Of an equation and its negation, the one whose lowest cell is added, so that the two compare as equal. */
    Equation normalized() {
        boolean flip = !subtracted.isEmpty()
                && (added.isEmpty() || subtracted.copy().poll() < added.copy().poll());
        return flip ? new Equation(/* added= */ subtracted, /* subtracted= */ added, -total) : this;
    }
}
