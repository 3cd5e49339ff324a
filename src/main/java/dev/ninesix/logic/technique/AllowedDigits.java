package dev.ninesix.logic.technique;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.network.Demand.Restriction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A marked cell keeps only the digits that its mark allows. */
public final class AllowedDigits extends Finder {
    private final List<Restriction> restrictions;

    public AllowedDigits(Notes notes) {
        super(
                notes,
                Trigger.NOTHING,
                everywhere(notes.topology.network.all(Restriction.class).size()),
                0);
        restrictions = notes.topology.network.all(Restriction.class);
    }

    @Override
    public @Nullable Reason examine(int item) {
        Restriction restriction = restrictions.get(item);
        for (int cell : restriction.cells()) {
            notes.forbid(cell, ~restriction.digits());
        }
        return notes.awaitsReason()
                ? new Reason.Restricted(restriction.origin().listed().atSight(), restriction)
                : null;
    }
}
