package dev.ninesix.logic;

import dev.ninesix.network.Primitive.Restriction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A marked cell keeps only the digits that its mark allows. */
final class AllowedDigits extends Rule {
    private final List<Restriction> restrictions;

    AllowedDigits(Notes notes) {
        super(
                notes,
                Trigger.NOTHING,
                everywhere(notes.topology.network.restrictions().size()),
                0);
        restrictions = notes.topology.network.restrictions();
    }

    @Override
    @Nullable
    Reason examine(int item) {
        Restriction restriction = restrictions.get(item);
        for (int cell : restriction.cells()) {
            notes.forbid(cell, ~restriction.digits());
        }
        return notes.awaitsReason() ? new Reason.Restricted(Technique.PARITY, restriction.origin()) : null;
    }
}
