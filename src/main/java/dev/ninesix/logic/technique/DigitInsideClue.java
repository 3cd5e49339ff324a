package dev.ninesix.logic.technique;

import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.clue.PairClue;
import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Topology;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.model.Technique;
import dev.ninesix.network.CellSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * When a digit's places in a house all lie in one clue, a candidate of that clue goes unless it allows the digit in one
 * of them. For two cells that hold the same digit, it is enough that each place is seen by either.
 */
public final class DigitInsideClue extends ClueFinder {
    /** For each clue, the houses that it can take a digit from: the house in the high 16 bits, the positions in the low. */
    private final int[][] overlaps;

    public DigitInsideClue(Notes notes, List<Clue> clues) {
        this(notes, clues, clues.stream().map(clue -> overlaps(clue, notes)).toArray(int[][]::new));
    }

    private DigitInsideClue(Notes notes, List<Clue> clues, int[][] overlaps) {
        super(notes, Trigger.ANY_CHANGE, clues, watched(notes.topology, clues, overlaps), 1);
        this.overlaps = overlaps;
    }

    @Override
    public @Nullable Reason examine(Clue clue, int item) {
        if (clue.read(notes, options) < 2) {
            return null;
        }
        notes.budget().charge(overlaps[item].length / 8);
        for (int overlap : overlaps[item]) {
            for (int digits = notes.places.missing(house(overlap)); digits != 0; digits &= digits - 1) {
                int bit = digits & -digits;
                int positions = notes.places.of(house(overlap), bit);
                if ((positions & ~overlap) == 0) {
                    Unit house = notes.topology.houses[house(overlap)];
                    keepSupportedInSomeCase(clue, house.at(positions), bit);
                    if (notes.awaitsReason()) {
                        return new Reason.ConfinedToClue(
                                Technique.STARVED_HOUSE, clue, house, bit, house.at(positions));
                    }
                }
            }
        }
        return null;
    }

    private static int[] overlaps(Clue clue, Notes notes) {
        Topology topology = notes.topology;
        CellSet reach = CellSet.of(clue.cells);
        if (clue instanceof PairClue) {
            reach.addAll(topology.drawnSight().from(clue.cells[0]));
            reach.addAll(topology.drawnSight().from(clue.cells[1]));
        }
        notes.budget().charge(topology.drawnHouses / 8);
        IntStream.Builder overlaps = IntStream.builder();
        for (int house = 0; house < topology.drawnHouses; house++) {
            Unit unit = topology.houses[house];
            int positions = 0;
            for (int i = 0; unit.members.intersects(reach) && i < unit.cells.length; i++) {
                positions |= reach.contains(unit.cells[i]) ? 1 << i : 0;
            }
            if (Integer.bitCount(positions) > 1) {
                overlaps.add(house << Short.SIZE | positions);
            }
        }
        return overlaps.build().toArray();
    }

    private static int house(int overlap) {
        return overlap >>> Short.SIZE;
    }

    private static long[] watched(Topology topology, List<Clue> clues, int[][] overlaps) {
        long[] watched = Clue.signatures(clues);
        for (int i = 0; i < watched.length; i++) {
            for (int overlap : overlaps[i]) {
                watched[i] |= topology.houses[house(overlap)].signature;
            }
        }
        return watched;
    }
}
