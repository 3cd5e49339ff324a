package dev.ninesix.logic.technique;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.model.Technique;
import org.jspecify.annotations.Nullable;

/** Some digits that have only as many places in a house leave those cells no room for others. */
public final class HiddenSubset extends CoverFinder {
    public HiddenSubset(Notes notes, Technique technique, int length) {
        super(notes, technique, length, Unit.signatures(notes.topology.houses, 0, notes.topology.houses.length));
    }

    @Override
    void gather(int house) {
        for (int i = 0; i < masks.length; i++) {
            masks[i] = notes.places.of(house, 1 << i);
        }
    }

    @Override
    @Nullable
    Reason conclude(int item, int digits, int positions) {
        Unit house = notes.topology.houses[item];
        for (int rest = positions; rest != 0; rest &= rest - 1) {
            notes.strike(house.cells[Integer.numberOfTrailingZeros(rest)], ~digits);
        }
        return notes.awaitsReason() ? new Reason.Hidden(technique, house, house.at(positions), digits) : null;
    }
}
