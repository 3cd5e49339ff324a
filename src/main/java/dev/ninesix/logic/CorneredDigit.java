package dev.ninesix.logic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * When a digit's places in a house all lie in one clue, a candidate of that clue goes unless it allows the digit in one
 * of them. For two cells that hold the same digit, it is enough that each place is seen by either.
 */
final class CorneredDigit extends ClueRule {
    private final Places places;
    private final Sight sight;
    private final Overlap[][] overlaps;
    private final int[] supposed = new int[options.length];
    private final int[] supported = new int[options.length];

    /** The positions in a house that a clue can take a digit from. */
    private record Overlap(int house, int positions) {}

    CorneredDigit(Notes notes, Places places, List<Clue> clues) {
        this(
                notes,
                places,
                clues,
                clues.stream().map(clue -> overlaps(clue, notes)).toArray(Overlap[][]::new));
    }

    private CorneredDigit(Notes notes, Places places, List<Clue> clues, Overlap[][] overlaps) {
        super(notes, Trigger.ANY_CHANGE, clues, watched(notes.topology, clues, overlaps), 1);
        this.places = places;
        this.overlaps = overlaps;
        sight = notes.topology.drawnSight();
    }

    @Override
    @Nullable
    Reason examine(Clue clue, int item) {
        if (clue.read(notes, options) < 2) {
            return null;
        }
        notes.budget().charge(overlaps[item].length / 8);
        for (Overlap overlap : overlaps[item]) {
            for (int digits = places.missing(overlap.house); digits != 0; digits &= digits - 1) {
                int bit = digits & -digits;
                int positions = places.of(overlap.house, bit);
                if ((positions & ~overlap.positions) == 0) {
                    Unit house = notes.topology.houses[overlap.house];
                    keepWhatAllows(clue, house, positions, bit);
                    if (notes.awaitsReason()) {
                        return new Reason.Cornered(Technique.STARVED_HOUSE, clue, house, bit, house.at(positions));
                    }
                }
            }
        }
        return null;
    }

    private void keepWhatAllows(Clue clue, Unit house, int positions, int bit) {
        Arrays.fill(supported, 0);
        for (int rest = positions; rest != 0; rest &= rest - 1) {
            int place = house.cells[Integer.numberOfTrailingZeros(rest)];
            for (int i = 0; i < clue.cells.length; i++) {
                int cell = clue.cells[i];
                supposed[i] = options[i] & (cell == place ? bit : sight.joins(cell, place) ? ~bit : -1);
            }
            clue.narrow(supposed, notes.budget());
            for (int i = 0; i < clue.cells.length; i++) {
                supported[i] |= supposed[i];
            }
        }
        clue.write(notes, supported);
    }

    private static Overlap[] overlaps(Clue clue, Notes notes) {
        Topology topology = notes.topology;
        CellSet reach = CellSet.of(clue.cells);
        if (clue instanceof PairClue) {
            reach.addAll(topology.drawnSight().from(clue.cells[0]));
            reach.addAll(topology.drawnSight().from(clue.cells[1]));
        }
        notes.budget().charge(topology.drawnHouses / 8);
        List<Overlap> overlaps = new ArrayList<>();
        for (int house = 0; house < topology.drawnHouses; house++) {
            Unit unit = topology.houses[house];
            int positions = 0;
            for (int i = 0; unit.members.intersects(reach) && i < unit.cells.length; i++) {
                positions |= reach.contains(unit.cells[i]) ? 1 << i : 0;
            }
            if (Integer.bitCount(positions) > 1) {
                overlaps.add(new Overlap(house, positions));
            }
        }
        return overlaps.toArray(new Overlap[0]);
    }

    private static long[] watched(Topology topology, List<Clue> clues, Overlap[][] overlaps) {
        long[] watched = Clue.signatures(clues);
        for (int i = 0; i < watched.length; i++) {
            for (Overlap overlap : overlaps[i]) {
                watched[i] |= topology.houses[overlap.house].signature;
            }
        }
        return watched;
    }
}
