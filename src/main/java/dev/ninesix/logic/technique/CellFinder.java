package dev.ninesix.logic.technique;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.model.Digits;
import org.jspecify.annotations.Nullable;

/** A finder whose items are the cells, each watching itself, so that it can go straight to those that changed. */
abstract class CellFinder extends Finder {
    private final boolean idle;

    CellFinder(Notes notes, Trigger trigger, boolean idle) {
        super(notes, trigger, new long[0], 0);
        this.idle = idle;
    }

    /** This test spares a virtual call for most cells of most scans. */
    private boolean isWorthExamining(int cell) {
        return trigger == Trigger.PLACEMENT ? notes.placed[cell] != 0 : Digits.isSingle(notes.marks[cell]);
    }

    @Override
    public final @Nullable Reason scan(long changed, int from) {
        int cellCount = notes.marks.length;
        notes.budget().charge(1 + Long.bitCount(changed) * cellCount / 1024);
        for (int first = 0; first < cellCount; first += Long.SIZE) {
            long inGrid = cellCount - first >= Long.SIZE ? -1L : (1L << (cellCount - first)) - 1;
            for (long rest = changed & inGrid; rest != 0; rest &= rest - 1) {
                int cell = first + Long.numberOfTrailingZeros(rest);
                Reason reason = isWorthExamining(cell) ? visit(cell) : null;
                if (reason != null) {
                    return reason;
                }
            }
        }
        return null;
    }

    @Override
    public final boolean isIdle() {
        return idle;
    }
}
