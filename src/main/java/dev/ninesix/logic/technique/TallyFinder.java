package dev.ninesix.logic.technique;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.tally.Measure;
import dev.ninesix.logic.tally.Share;
import dev.ninesix.logic.tally.Tally;
import dev.ninesix.model.Technique;
import dev.ninesix.network.CellSet;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A candidate goes when, with it, the shares of a tally would make too much or too little. An item is a tally. */
public final class TallyFinder extends Finder {
    private final Technique technique;
    private final List<Tally> tallies;
    private final List<Measure> measures;
    private final IdentityHashMap<Share, Bounds> bounds = new IdentityHashMap<>();
    private final int[][] cells;
    private final int[] grid;

    /** Many tallies have the same share, so its bounds are kept with the options that they were found from. */
    @SuppressWarnings("ArrayRecordComponent") // Nothing compares two of them.
    private record Bounds(int[] options, int[] least, int[] most) {}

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
        cells = tallies.stream().map(Tally::cells).toArray(int[][]::new);
        grid = new int[notes.marks.length];
        notes.budget().charge(40L * tallies.size());
    }

    @Override
    public @Nullable Reason examine(int item) {
        Tally tally = tallies.get(item);
        for (int cell : cells[item]) {
            grid[cell] = notes.options(cell);
        }
        int[][] least = new int[tally.shares().size()][];
        int[][] most = new int[least.length][];
        for (int i = 0; i < least.length; i++) {
            Bounds own = bounds(tally.shares().get(i));
            least[i] = own.least;
            most[i] = own.most;
        }
        notes.budget().charge(least.length * (4 + measures.size()) / 32);
        for (int turn = 0; turn < 2 * measures.size(); turn++) {
            boolean byLeast = turn < measures.size();
            int index = turn % measures.size();
            if (tally.narrow(
                    grid,
                    measures.get(index),
                    byLeast,
                    byLeast ? least : most,
                    byLeast ? most : least,
                    index,
                    notes.budget())) {
                for (int cell : cells[item]) {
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

    private Bounds bounds(Share share) {
        Bounds own = bounds.computeIfAbsent(
                share,
                unseen -> new Bounds(new int[share.cells.length], new int[measures.size()], new int[measures.size()]));
        boolean same = true;
        for (int i = 0; i < share.cells.length; i++) {
            same &= own.options[i] == grid[share.cells[i]];
            own.options[i] = grid[share.cells[i]];
        }
        if (!same) {
            share.bound(grid, measures, own.least, own.most, notes.budget());
        }
        return own;
    }
}
