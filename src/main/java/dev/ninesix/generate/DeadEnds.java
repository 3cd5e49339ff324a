package dev.ninesix.generate;

import dev.ninesix.network.CellSet;
import java.util.ArrayList;
import java.util.List;

/**
 * Sets of cells that a draft's solve could not settle even with every other cell known. Givens that miss one of these
 * sets will stall again, so a climb need not try them.
 */
final class DeadEnds {
    private final List<CellSet> unsettled = new ArrayList<>();

    /** @param unsettledCells anything but 0 for each cell that was not settled */
    void add(int[] unsettledCells) {
        unsettled.add(CellSet.having(unsettledCells, -1));
    }

    boolean lieAheadOf(int[] givens) {
        CellSet given = CellSet.having(givens, -1);
        for (CellSet cells : unsettled) {
            if (!cells.intersects(given)) {
                return true;
            }
        }
        return false;
    }
}
