package dev.ninesix.logic.technique;

import dev.ninesix.logic.notes.BasicHouses;
import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.model.House;
import dev.ninesix.model.Technique;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Origin;
import dev.ninesix.network.Sight;
import org.jspecify.annotations.Nullable;

/**
 * A digit has two places in each of two houses, and one place of each see each other, so one of the far two holds it.
 * With two parallel lines that is a skyscraper, and with a row and a column that meet in a box a kite.
 */
public final class TurbotFish extends Finder {
    private final Technique technique;
    private final ConjugatePairs pairs;

    public TurbotFish(Notes notes, Technique technique) {
        super(notes, Trigger.ANY_CHANGE, everywhere(notes.topology.size), 1);
        this.technique = technique;
        pairs = new ConjugatePairs(notes);
    }

    @Override
    public @Nullable Reason examine(int item) {
        int bit = 1 << item;
        Sight sight = notes.topology.fullSight();
        int ends = pairs.find(bit);
        CellSet holders = CellSet.having(notes.marks, bit);
        for (int a = 0; a < ends; a++) {
            CellSet targets = holders.and(sight.from(pairs.partner(a)));
            notes.chargeIfCrowded(ends / 32);
            for (int b = (a | 1) + 1; b < ends; b++) {
                if (sight.joins(pairs.cell(a), pairs.cell(b))
                        && targets.intersects(sight.from(pairs.partner(b)))
                        && shape(a, b) == technique) {
                    notes.strikeSeeingBoth(pairs.partner(a), pairs.partner(b), bit);
                    if (notes.awaitsReason()) {
                        return new Reason.Turbot(technique, bit, pairs.from(a), pairs.from(b));
                    }
                }
            }
        }
        return null;
    }

    private Technique shape(int a, int b) {
        BasicHouses frame = notes.topology.frame;
        if (pairs.house(b) >= frame.lineCount) {
            return Technique.TURBOT_FISH;
        }
        boolean parallel = sort(frame.houses[pairs.house(a)]) == sort(frame.houses[pairs.house(b)]);
        if (!parallel) {
            return frame.regionOf(pairs.cell(a)).members.contains(pairs.cell(b))
                    ? Technique.KITE
                    : Technique.TURBOT_FISH;
        }
        boolean level = frame.sight.joins(pairs.cell(a), pairs.cell(b))
                && frame.indexOf(frame.houseOf(pairs.cell(a), pairs.cell(b))) < frame.lineCount;
        return level ? Technique.SKYSCRAPER : Technique.TURBOT_FISH;
    }

    private static House.Sort sort(Unit line) {
        return ((Origin.Grid) line.origin).house().sort();
    }
}
