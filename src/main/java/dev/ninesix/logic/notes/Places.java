package dev.ninesix.logic.notes;

import java.util.Arrays;

/**
 * Where each digit may still go in each house, as a mask over the house's cells in their order; 0 once the digit is
 * placed there. It learns of changes between one finder and the next, so a mask may still hold places that the finder
 * at work has just struck, which misleads none of them.
 */
public final class Places {
    private final Notes notes;
    private final Unit[] houses;
    private final int size;
    /** The mask of digit d in house h is at h * size + d - 1. */
    private final int[] positions;

    private final int[] missing;
    private long stale;

    public Places(Notes notes) {
        this.notes = notes;
        houses = notes.topology.houses;
        size = notes.topology.size;
        positions = new int[houses.length * size];
        missing = new int[houses.length];
    }

    public int of(int house, int bit) {
        refreshIfStale();
        return positions[house * size + Integer.numberOfTrailingZeros(bit)];
    }

    /** The digits that are not placed in the house and have a place in it. */
    public int missing(int house) {
        refreshIfStale();
        return missing[house];
    }

    public void invalidate(long changedCells) {
        stale |= changedCells;
    }

    private void refreshIfStale() {
        if (stale != 0) {
            refreshTouched();
        }
    }

    private void refreshTouched() {
        int refreshed = 0;
        for (int house = 0; house < houses.length; house++) {
            if ((houses[house].signature & stale) != 0) {
                refresh(house);
                refreshed++;
            }
        }
        stale = 0;
        notes.budget().charge(1 + refreshed * size / 24);
    }

    private void refresh(int house) {
        int[] cells = houses[house].cells;
        int first = house * size;
        Arrays.fill(positions, first, first + size, 0);
        int wanted = ~notes.placedIn(cells);
        int seen = 0;
        for (int position = 0; position < size; position++) {
            int digits = notes.marks[cells[position]] & wanted;
            seen |= digits;
            for (int rest = digits; rest != 0; rest &= rest - 1) {
                positions[first + Integer.numberOfTrailingZeros(rest)] |= 1 << position;
            }
        }
        missing[house] = seen;
    }
}
