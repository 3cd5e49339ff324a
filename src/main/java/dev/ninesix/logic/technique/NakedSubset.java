package dev.ninesix.logic.technique;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.model.Technique;
import org.jspecify.annotations.Nullable;

/** Some cells of a house that have only as many candidates among them take those digits from its other cells. */
public final class NakedSubset extends CoverFinder {
    private final Unit[] houses;

    public NakedSubset(Notes notes, Technique technique, int length) {
        super(notes, technique, length, Unit.signatures(notes.topology.houses, 0, notes.topology.houses.length));
        houses = notes.topology.houses;
    }

    @Override
    void gather(int house) {
        int[] cells = houses[house].cells;
        for (int i = 0; i < masks.length; i++) {
            masks[i] = notes.marks[cells[i]];
        }
    }

    @Override
    @Nullable
    Reason conclude(int item, int positions, int digits) {
        Unit house = houses[item];
        for (int i = 0; i < masks.length; i++) {
            notes.strike(house.cells[i], (positions >>> i & 1) == 0 ? digits : 0);
        }
        return notes.awaitsReason() ? new Reason.Naked(technique, house, house.at(positions), digits) : null;
    }
}
