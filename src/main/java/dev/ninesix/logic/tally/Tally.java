package dev.ninesix.logic.tally;

import dev.ninesix.model.Budget;
import dev.ninesix.network.CellSet;
import java.util.List;

/** A total that a {@link Combination} gives, with the cells that are left divided into shares. */
public record Tally(Combination combination, List<Share> shares, int size) {

    /** All the cells that it reads. */
    public int[] cells() {
        CellSet cells = new CellSet();
        shares.forEach(share -> cells.addAll(CellSet.of(share.cells)));
        return cells.toArray();
    }

    /**
     * Leaves each share what the others allow. The array has an entry for each cell of the grid.
     *
     * @param byLeast whether the least of the others holds it down; else their most holds it up
     */
    public void narrow(int[] grid, Measure measure, boolean byLeast, Budget budget) {
        int[][] least = new int[shares.size()][1];
        int[][] most = new int[shares.size()][1];
        for (int i = 0; i < shares.size(); i++) {
            shares.get(i).bound(grid, List.of(measure), least[i], most[i], budget);
        }
        narrow(grid, measure, byLeast, byLeast ? least : most, byLeast ? most : least, 0, budget);
    }

    /** The same from each share's near and far bounds, at one index of those; false when no share is held back. */
    public boolean narrow(
            int[] grid, Measure measure, boolean byLeast, int[][] near, int[][] far, int index, Budget budget) {
        int slack = combination.total(measure, size);
        for (int[] bounds : near) {
            slack -= bounds[index];
        }
        boolean held = false;
        for (int i = 0; i < near.length; i++) {
            int limit = near[i][index] + slack;
            if (byLeast ? far[i][index] > limit : far[i][index] < limit) {
                shares.get(i)
                        .keep(
                                grid,
                                measure,
                                byLeast ? Short.MIN_VALUE : limit,
                                byLeast ? limit : Short.MAX_VALUE,
                                budget);
                held = true;
            }
        }
        return held;
    }
}
