package dev.ninesix.logic.clue;

import dev.ninesix.model.Automaton;
import dev.ninesix.model.Budget;
import dev.ninesix.model.message.PartialMessage;
import dev.ninesix.network.Demand;
import dev.ninesix.network.Diagram;
import java.util.Optional;

/** Cells whose digits, in order, spell a path through a diagram. */
public final class SequenceClue extends Clue {
    private final Diagram diagram;

    SequenceClue(Demand.Sequence sequence) {
        super(sequence.cells(), sequence.origin());
        diagram = sequence.diagram();
    }

    @Override
    public void narrow(int[] options, Budget budget) {
        budget.charge(1 + diagram.narrow(options) / 20);
    }

    /** The digits that it must hold, whatever the options. */
    public int alwaysHeld() {
        return diagram.required();
    }

    /** How many times it must hold the digit, whatever the options. */
    public int fewest(int digit) {
        return diagram.fewest(digit);
    }

    /** See {@link Automaton#whyNot}. */
    public Optional<PartialMessage> whyNot(int[] options) {
        return diagram.automaton().whyNot(options);
    }
}
