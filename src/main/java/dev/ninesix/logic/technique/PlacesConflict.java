package dev.ninesix.logic.technique;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.model.Technique;
import dev.ninesix.network.Demand.Link;
import org.jspecify.annotations.Nullable;

/**
 * A candidate goes when, by pair rules, it conflicts with a digit in every place that a house has for it. If the 5 of a
 * non-consecutive row lies in one of two neighbours, neither is a 4 or a 6.
 */
public final class PlacesConflict extends Finder {
    public PlacesConflict(Notes notes, boolean anyPairs) {
        super(
                notes,
                Trigger.ANY_CHANGE,
                Unit.signatures(notes.topology.houses, 0, anyPairs ? notes.topology.drawnHouses : 0),
                2);
    }

    @Override
    public @Nullable Reason examine(int index) {
        Unit house = notes.topology.houses[index];
        for (int digits = notes.places.missing(index); digits != 0; digits &= digits - 1) {
            int bit = digits & -digits;
            int positions = notes.places.of(index, bit);
            int first = house.cells[Integer.numberOfTrailingZeros(positions)];
            Link[] links = notes.topology.linksAt()[first];
            notes.budget().charge((links.length + 1L) * (links.length + 1) / 24);
            for (int i = -1; i < links.length; i++) {
                int cell = i < 0 ? first : links[i].otherEnd(first);
                int doomed = notes.marks[cell];
                for (int rest = positions; rest != 0 && doomed != 0; rest &= rest - 1) {
                    doomed &= conflicts(house.cells[Integer.numberOfTrailingZeros(rest)], bit, cell);
                }
                notes.strike(cell, doomed);
                if (notes.awaitsReason()) {
                    return new Reason.ConflictsWithPlaces(
                            Technique.STARVED_HOUSE, cell, house, bit, house.at(positions));
                }
            }
        }
        return null;
    }

    /** The digits that the cell cannot hold when the place holds this one. */
    private int conflicts(int place, int bit, int cell) {
        if (place == cell) {
            return ~bit;
        }
        int digits = notes.topology.drawnSight().joins(place, cell) ? bit : 0;
        for (Link link : notes.topology.linksAt()[place]) {
            digits |= link.otherEnd(place) == cell ? ~link.partners(place, bit) : 0;
        }
        return digits;
    }
}
