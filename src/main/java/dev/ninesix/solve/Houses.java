package dev.ninesix.solve;

import static dev.ninesix.solve.CellSet.WORDS;

import java.util.List;

/**
 * Every digit has a place in every house. With one place left it goes there; with a few, no cell that sees them all
 * can hold it, which is pointing and claiming for any shape of house and any kind of peer.
 */
final class Houses {
    /** One for each bit of a word. Further houses still act through their peers and through {@link Matching}. */
    static final int MOST = Long.SIZE;

    private final int[][] cells;
    private final long[] sets;
    private final Domains domains;
    private final Meter meter;
    private final int mostPlaces;
    private int failed;

    Houses(List<int[]> houses, Domains domains, Meter meter) {
        this.cells = houses.stream().limit(MOST).toArray(int[][]::new);
        this.domains = domains;
        this.meter = meter;
        mostPlaces = domains.size > 9 ? 4 : 3;
        sets = new long[cells.length * WORDS];
        for (int house = 0; house < cells.length; house++) {
            CellSet.of(cells[house]).addTo(sets, house);
        }
    }

    /** For each cell, a bit for each house that it is in. */
    static long[] ofEachCell(List<int[]> houses, int cellCount) {
        long[] bits = new long[cellCount];
        for (int house = 0; house < Math.min(MOST, houses.size()); house++) {
            for (int cell : houses.get(house)) {
                bits[cell] |= 1L << house;
            }
        }
        return bits;
    }

    /** The house of the last dead end. */
    int[] culprit() {
        return cells[failed];
    }

    /** Looks at the houses where one of the stale digits lost a place. */
    boolean propagate() {
        int digit = Integer.numberOfTrailingZeros(domains.staleDigits);
        long stale = domains.staleHouses[digit] & domains.places[domains.wantingAt + digit];
        domains.staleDigits &= domains.staleDigits - 1;
        domains.staleHouses[digit] = 0;
        meter.add(8L * Long.bitCount(stale));
        for (; stale != 0; stale &= stale - 1) {
            int house = Long.numberOfTrailingZeros(stale);
            if (!place(digit, house)) {
                failed = house;
                return false;
            }
        }
        return true;
    }

    private boolean place(int digit, int house) {
        CellSet spots = CellSet.read(domains.places, digit).and(CellSet.read(sets, house));
        int count = spots.size();
        if (count > mostPlaces) {
            return true;
        }
        if (count <= 1) {
            return count == 1 && domains.keep(spots.first(), 1 << digit);
        }
        return domains.claim(digit, cells[house]);
    }
}
