package dev.ninesix.logic.technique;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.model.Digits;

/** The houses in which one digit has exactly two places, so that if either does not hold it the other does. */
public final class ConjugatePairs {
    /**
     * Only hundreds of overlapping houses have more. Patterns take two pairs, and that loop over thousands runs so long
     * without a pause that it holds up the collector, and so every request.
     */
    private static final int MOST_PAIRS = 512;

    private final Notes notes;
    private final Unit[] houses;
    private final int[] houseOf;
    /** The two cells of pair p are at 2p and 2p + 1, so the partner of an end is at {@code end ^ 1}. */
    private final int[] ends;

    private int count;

    public ConjugatePairs(Notes notes) {
        houses = notes.topology.houses;
        this.notes = notes;
        houseOf = new int[houses.length];
        ends = new int[2 * houses.length];
    }

    /** Finds the pairs of this digit, and returns how many ends they have. */
    public int find(int bit) {
        count = 0;
        for (int house = 0; house < houses.length && count < 2 * MOST_PAIRS; house++) {
            int positions = notes.places.of(house, bit);
            if (Integer.bitCount(positions) == 2) {
                houseOf[count / 2] = house;
                ends[count++] = houses[house].cells[Digits.lowest(positions) - 1];
                ends[count++] = houses[house].cells[Digits.highest(positions) - 1];
            }
        }
        notes.budget().charge(houses.length / 32 + count * count / 64);
        return count;
    }

    public int cell(int end) {
        return ends[end];
    }

    public int partner(int end) {
        return ends[end ^ 1];
    }

    public int house(int end) {
        return houseOf[end / 2];
    }

    public Reason.Conjugate from(int end) {
        return new Reason.Conjugate(houses[house(end)], cell(end), partner(end));
    }
}
