package dev.ninesix.solve;

import dev.ninesix.network.CellSet;
import dev.ninesix.network.Demand;

/** The digits of some cells, less those of others, make a total. */
record Equation(CellSet added, CellSet subtracted, int total) {
    static Equation of(Demand.Linear sum) {
        return new Equation(CellSet.of(sum.added()), CellSet.of(sum.subtracted()), sum.total());
    }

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
