package dev.ninesix.logic.notes;

/**
 * Where each digit may still go in each house, as a mask over the house's cells in their order; 0 once the digit is
 * placed there. It learns of changes between one finder and the next, so a mask may still hold places that the finder
 * at work has just struck, which misleads none of them.
 */
public final class PlaceIndex {
    private static final long LANES = 0x0001_0001_0001_0001L;
    /** Multiplying by it moves each of four bits to the foot of its lane. */
    private static final long TO_LANES = 0x0000_2000_4000_8001L;

    private final Notes notes;
    private final Unit[] houses;
    private final int size;
    /** Four words a house, each with the masks of four digits in lanes of 16 bits. */
    private final long[] positions;

    private final int[] missing;
    private long stale;

    PlaceIndex(Notes notes) {
        this.notes = notes;
        houses = notes.topology.houses;
        size = notes.topology.size;
        positions = new long[4 * houses.length];
        missing = new int[houses.length];
    }

    public int of(int house, int bit) {
        refreshIfStale();
        int digit = Integer.numberOfTrailingZeros(bit);
        return (int) (positions[4 * house + (digit >> 2)] >>> (16 * (digit & 3))) & 0xFFFF;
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
        int wanted = ~notes.placedIn(cells);
        int seen = 0;
        for (int word = 0; 4 * word < size; word++) {
            long lanes = 0;
            for (int position = 0; position < size; position++) {
                int digits = notes.marks[cells[position]] & wanted;
                seen |= digits;
                lanes |= (((digits >> (4 * word) & 15) * TO_LANES) & LANES) << position;
            }
            positions[4 * house + word] = lanes;
        }
        missing[house] = seen;
    }
}
