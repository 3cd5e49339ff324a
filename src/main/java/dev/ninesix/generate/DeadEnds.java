package dev.ninesix.generate;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Sets of cells that a draft's solve could not settle even with every other cell known. Givens that miss one of these
 * sets will stall again, so a climb need not try them.
 */
final class DeadEnds {
    private final int cellCount;
    private final List<BitSet> unsettled = new ArrayList<>();

    DeadEnds(int cellCount) {
        this.cellCount = cellCount;
    }

    void add(IntPredicate isUnsettled) {
        unsettled.add(cells(isUnsettled));
    }

    boolean lieAheadOf(int[] givens) {
        BitSet given = cells(cell -> givens[cell] != 0);
        for (BitSet cells : unsettled) {
            if (!cells.intersects(given)) {
                return true;
            }
        }
        return false;
    }

    private BitSet cells(IntPredicate wanted) {
        BitSet cells = new BitSet(cellCount);
        for (int cell = 0; cell < cellCount; cell++) {
            if (wanted.test(cell)) {
                cells.set(cell);
            }
        }
        return cells;
    }
}
