package dev.ninesix.logic.clue;

import dev.ninesix.model.Budget;
import dev.ninesix.model.Digits;
import dev.ninesix.network.Demand;
import dev.ninesix.network.Filter;

/** Cells whose digits, in order, pass a filter. */
public final class SequenceClue extends Clue {
    public final Filter filter;
    private final int size;

    SequenceClue(Demand.Sequence sequence, int size) {
        super(sequence.cells(), sequence.origin());
        filter = sequence.filter();
        this.size = size;
    }

    @Override
    public void narrow(int[] options, Budget budget) {
        budget.charge(1 + filter.narrow(options) / 20);
    }

    /** The digits that it must hold, whatever the options. */
    public int alwaysHeld() {
        return Digits.matching(size, digit -> filter.fewest(digit) > 0);
    }
}
