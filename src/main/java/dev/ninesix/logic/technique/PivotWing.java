package dev.ninesix.logic.technique;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Technique;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Sight;
import org.jspecify.annotations.Nullable;

/**
 * XY-Wing and XYZ-Wing. A pivot sees two cells with two candidates each, xz and yz. If the pivot is x or y, one of them
 * is z, so z leaves the cells that see both. If the pivot may also be z, they must see the pivot too.
 */
public final class PivotWing extends Finder {
    private final Technique technique;
    private final int pivotLength;
    private final CellSet seen = new CellSet();
    private final int[] wings;
    private final int[] holders = new int[3];

    public PivotWing(Notes notes, Technique technique) {
        super(notes, Trigger.ANY_CHANGE, everywhere(notes.topology.cellCount), 0);
        this.technique = technique;
        pivotLength = technique == Technique.XY_WING ? 2 : 3;
        wings = new int[notes.topology.cellCount];
    }

    @Override
    public @Nullable Reason examine(int pivot) {
        int digits = notes.marks[pivot];
        if (Integer.bitCount(digits) != pivotLength) {
            return null;
        }
        Sight sight = notes.topology.fullSight();
        int count = 0;
        seen.set(sight.from(pivot));
        for (int cell = seen.poll(); cell >= 0; cell = seen.poll()) {
            if (Integer.bitCount(notes.marks[cell]) == 2
                    && Integer.bitCount(notes.marks[cell] & digits) == pivotLength - 1) {
                wings[count++] = cell;
            }
        }
        notes.budget().charge(1 + count * count / 64);
        for (int a = 0; a < count; a++) {
            for (int b = a + 1; b < count; b++) {
                int shared = notes.marks[wings[a]] & notes.marks[wings[b]];
                int either = notes.marks[wings[a]] | notes.marks[wings[b]];
                if (Digits.isSingle(shared) && either == (digits | shared) && Integer.bitCount(either) == 3) {
                    holders[0] = wings[a];
                    holders[1] = wings[b];
                    holders[2] = pivot;
                    notes.strikeSeeing(sight, holders, Digits.all(pivotLength), shared);
                    if (notes.awaitsReason()) {
                        return new Reason.Pivot(technique, pivot, wings[a], wings[b], shared);
                    }
                }
            }
        }
        return null;
    }
}
