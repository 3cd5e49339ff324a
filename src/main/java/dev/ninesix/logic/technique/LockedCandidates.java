package dev.ninesix.logic.technique;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.model.Technique;
import dev.ninesix.network.Sight;
import org.jspecify.annotations.Nullable;

/** A cell that sees every place for a digit in a house cannot hold it: pointing from a box, claiming from a line. */
public final class LockedCandidates extends Finder {
    private final Technique technique;
    private final Sight sight;
    private final int firstHouse;

    public LockedCandidates(Notes notes, Technique technique, Sight sight, int fromHouse, int toHouse) {
        super(notes, Trigger.ANY_CHANGE, Unit.signatures(notes.topology.houses, fromHouse, toHouse), 1);
        this.technique = technique;
        this.sight = sight;
        this.firstHouse = fromHouse;
    }

    @Override
    public @Nullable Reason examine(int item) {
        int index = firstHouse + item;
        Unit house = notes.topology.houses[index];
        for (int digits = notes.places.missing(index); digits != 0; digits &= digits - 1) {
            int bit = digits & -digits;
            int positions = notes.places.of(index, bit);
            notes.strikeSeeing(sight, house.cells, positions, bit);
            if (notes.awaitsReason()) {
                return new Reason.Locked(technique, house, bit, house.at(positions));
            }
        }
        return null;
    }
}
