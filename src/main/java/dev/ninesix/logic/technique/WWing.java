package dev.ninesix.logic.technique;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.model.Technique;
import dev.ninesix.network.Sight;
import org.jspecify.annotations.Nullable;

/**
 * Two cells have the same two candidates, and each sees one of the two places that a house has for one of those digits.
 * They cannot both hold that digit, so one holds the other.
 */
public final class WWing extends Finder {
    private final ConjugatePairs pairs;
    private final int[] cells;

    public WWing(Notes notes) {
        super(notes, Trigger.ANY_CHANGE, everywhere(notes.topology.size), 2);
        pairs = new ConjugatePairs(notes);
        cells = new int[notes.topology.cellCount];
    }

    @Override
    public @Nullable Reason examine(int item) {
        int bit = 1 << item;
        int count = 0;
        for (int cell = 0; cell < cells.length; cell++) {
            if (Integer.bitCount(notes.marks[cell]) == 2 && (notes.marks[cell] & bit) != 0) {
                cells[count++] = cell;
            }
        }
        int ends = pairs.find(bit);
        for (int a = 0; a < count; a++) {
            for (int b = a + 1; b < count; b++) {
                Reason reason =
                        notes.marks[cells[a]] == notes.marks[cells[b]] ? bridge(cells[a], cells[b], bit, ends) : null;
                if (reason != null) {
                    return reason;
                }
            }
        }
        return null;
    }

    private @Nullable Reason bridge(int first, int second, int bit, int ends) {
        notes.budget().charge(ends / 32);
        Sight sight = notes.topology.fullSight();
        for (int end = 0; end < ends; end++) {
            if (sight.joins(first, pairs.cell(end)) && sight.joins(second, pairs.partner(end))) {
                notes.strikeSeeingBoth(first, second, notes.marks[first] & ~bit);
                return notes.awaitsReason()
                        ? new Reason.BridgedCells(Technique.W_WING, first, second, pairs.from(end), bit)
                        : null;
            }
        }
        return null;
    }
}
