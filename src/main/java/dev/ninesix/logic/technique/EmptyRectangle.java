package dev.ninesix.logic.technique;

import dev.ninesix.logic.notes.BasicHouses;
import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.model.Technique;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Sight;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A digit has two places in a line. With it in one of them, its places in a region are left on a crossing line. So a cell
 * that sees those and the line's other place cannot hold it. An item is a digit.
 */
public final class EmptyRectangle extends Finder {
    private final ConjugatePairs pairs;
    private final CellSet left = new CellSet();
    private final CellSet targets = new CellSet();

    public EmptyRectangle(Notes notes) {
        super(notes, Trigger.ANY_CHANGE, everywhere(notes.topology.size), 4);
        pairs = new ConjugatePairs(notes);
    }

    @Override
    public @Nullable Reason examine(int item) {
        int bit = 1 << item;
        BasicHouses frame = notes.topology.frame;
        CellSet holders = CellSet.having(notes.marks, bit);
        int ends = pairs.find(bit);
        for (int end = 0; end < ends && pairs.house(end) < frame.lineCount; end++) {
            for (int region = frame.lineCount; region < frame.houses.length; region++) {
                Reason reason = notes.places.of(region, bit) == 0
                        ? null
                        : strike(end, notes.topology.houses[region], holders, bit);
                if (reason != null) {
                    return reason;
                }
            }
        }
        return null;
    }

    private @Nullable Reason strike(int end, Unit region, CellSet holders, int bit) {
        Sight sight = notes.topology.frame.sight;
        left.set(holders);
        left.retainAll(region.members);
        left.removeAll(sight.from(pairs.cell(end)));
        if (left.isEmpty() || region.members.contains(pairs.cell(end))) {
            return null;
        }
        left.add(pairs.partner(end));
        sight.keepSeeingAll(targets.set(holders), left).remove(pairs.cell(end));
        for (int target = targets.poll(); target >= 0; target = targets.poll()) {
            notes.strike(target, bit);
            if (notes.awaitsReason()) {
                int[] cross = holders.and(region.members)
                        .without(sight.from(pairs.cell(end)))
                        .toArray();
                List<Inference> line = List.of(
                        Inference.Holds.of(target, bit),
                        new Inference.Holds(new int[] {pairs.cell(end)}, bit, notes.topology.houses[pairs.house(end)]),
                        new Inference.Holds(cross, bit, region));
                return new Reason.Chain(
                        Technique.EMPTY_RECTANGLE, Technique.EMPTY_RECTANGLE.rating(), List.of(line), null);
            }
        }
        return null;
    }
}
