package dev.ninesix.logic.clue;

import dev.ninesix.model.Budget;
import dev.ninesix.network.Demand;
import dev.ninesix.network.Diagram;

/** Cells whose digits, in order, spell a path through a diagram. */
final class SequenceClue extends Clue {
    private final Diagram diagram;

    SequenceClue(Demand.Sequence sequence) {
        super(sequence.cells(), sequence.origin());
        diagram = sequence.diagram();
    }

    @Override
    public void narrow(int[] options, Budget budget) {
        budget.charge(1 + diagram.narrow(options) / 20);
    }
}
