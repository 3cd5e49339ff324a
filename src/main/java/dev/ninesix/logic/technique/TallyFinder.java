package dev.ninesix.logic.technique;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.tally.Measure;
import dev.ninesix.logic.tally.MeasureTable;
import dev.ninesix.logic.tally.Share;
import dev.ninesix.logic.tally.ShareBounds;
import dev.ninesix.logic.tally.Tally;
import dev.ninesix.model.Technique;
import dev.ninesix.network.CellSet;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A candidate goes when, with it, the shares of a tally would make too much or too little. An item is a tally. */
public final class TallyFinder extends Finder {
    private final Technique technique;
    private final List<Tally> tallies;
    private final List<Measure> measures;
    /** For each tally, those of its shares. Many tallies have the same share, and so the same bounds. */
    private final ShareBounds[][] bounds;

    private final int[] ofAHouse;
    private final int[] grid;
    /** For each measure: the least that the shares make, the most, and the widest range of any one. */
    private final int[] least;

    private final int[] most;
    private final int[] widest;

    public TallyFinder(Notes notes, Technique technique, List<Tally> tallies, List<Measure> measures) {
        super(
                notes,
                Trigger.ANY_CHANGE,
                tallies.stream()
                        .mapToLong(tally -> CellSet.signature(tally.cells()))
                        .toArray(),
                1);
        this.technique = technique;
        this.tallies = tallies;
        this.measures = measures;
        MeasureTable table = new MeasureTable(measures, notes.topology.size);
        IdentityHashMap<Share, ShareBounds> known = new IdentityHashMap<>();
        bounds = tallies.stream()
                .map(tally -> tally.shares().stream()
                        .map(share -> known.computeIfAbsent(share, unseen -> new ShareBounds(share, table)))
                        .toArray(ShareBounds[]::new))
                .toArray(ShareBounds[][]::new);
        ofAHouse = measures.stream()
                .mapToInt(measure -> measure.ofHouse(notes.topology.size))
                .toArray();
        grid = new int[notes.marks.length];
        least = new int[measures.size()];
        most = new int[least.length];
        widest = new int[least.length];
        notes.budget().charge(30L * tallies.size());
    }

    @Override
    public @Nullable Reason examine(int item) {
        Tally tally = tallies.get(item);
        for (int cell : tally.cells()) {
            grid[cell] = notes.options(cell);
        }
        addUp(bounds[item]);
        int houses =
                tally.combination().added().size() - tally.combination().taken().size();
        for (int turn = 0; turn < 2 * least.length; turn++) {
            boolean byLeast = turn < least.length;
            int index = byLeast ? turn : turn - least.length;
            int total = houses * ofAHouse[index] + tally.combination().sumsTotal();
            if (widest[index] > (byLeast ? total - least[index] : most[index] - total)) {
                tally.narrow(grid, measures.get(index), byLeast, bounds[item], index, notes.budget());
                for (int cell : tally.cells()) {
                    notes.forbid(cell, ~grid[cell]);
                    grid[cell] = notes.options(cell);
                }
                if (notes.awaitsReason()) {
                    return new Reason.Tallied(technique, tally, measures.get(index), byLeast);
                }
            }
        }
        return null;
    }

    private void addUp(ShareBounds[] shares) {
        Arrays.fill(least, 0);
        Arrays.fill(most, 0);
        Arrays.fill(widest, 0);
        for (ShareBounds share : shares) {
            share.update(grid, notes.budget());
            for (int i = 0; i < least.length; i++) {
                least[i] += share.least[i];
                most[i] += share.most[i];
                widest[i] = Math.max(widest[i], share.most[i] - share.least[i]);
            }
        }
        notes.budget().charge(shares.length * (16L + least.length) / 128);
    }
}
