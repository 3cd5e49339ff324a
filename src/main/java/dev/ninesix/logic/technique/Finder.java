package dev.ninesix.logic.technique;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.network.CellSet;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Looks for one technique, an item at a time: a house, a clue, a digit or a cell. In a recorded solve it stops at its
 * first finding and gives the reason. Otherwise it applies all that it finds, allocates nothing and gives none.
 *
 * <p>Every finder is sound on any marks that still allow the solution, and is monotone: what it strikes from some marks
 * is also struck, by it or by finders of no higher tier, from any sound subset of them. So where a tier stalls depends
 * on the puzzle alone. The one known exception, which is rare, is a tally through a long clue.
 */
public abstract class Finder {
    /** What may give the finder something new to find. */
    public enum Trigger {
        NOTHING,
        PLACEMENT,
        ANY_CHANGE
    }

    public final Notes notes;
    public final Trigger trigger;
    private final long[] watched;
    private final int stepsPerItem;
    private int lastItem;

    /** @param watched for each item, the {@link CellSet#signature} of the cells that its findings depend on */
    public Finder(Notes notes, Trigger trigger, long[] watched, int stepsPerItem) {
        this.notes = notes;
        this.trigger = trigger;
        this.watched = watched;
        this.stepsPerItem = stepsPerItem;
    }

    /** For items that any cell may affect. */
    public static long[] everywhere(int items) {
        long[] watched = new long[items];
        Arrays.fill(watched, -1L);
        return watched;
    }

    /** For items that are the cells. */
    static long[] eachCell(int cellCount) {
        return LongStream.range(0, cellCount).map(cell -> 1L << cell).toArray();
    }

    public abstract @Nullable Reason examine(int item);

    /** Examines the items from this one on that the changes may have touched. */
    public final @Nullable Reason scan(long changed, int from) {
        int examined = 0;
        Reason reason = null;
        for (int first = from; first < watched.length && reason == null; first += Long.SIZE) {
            for (long rest = touched(first, changed); rest != 0 && reason == null; rest &= rest - 1) {
                examined++;
                lastItem = first + Long.numberOfTrailingZeros(rest);
                reason = examine(lastItem);
            }
        }
        notes.budget().spend(1 + watched.length / 128 + examined / 4 + (long) examined * stepsPerItem);
        if (reason == null) {
            // A finding has changed the notes, so it is given even if it took the last of the budget.
            notes.budget().charge(0);
        }
        return reason;
    }

    /** A bit for each of 64 items from this one on, found without a branch that the processor would guess wrong. */
    private long touched(int first, long changed) {
        long touched = 0;
        for (int item = Math.min(watched.length, first + Long.SIZE) - 1; item >= first; item--) {
            long shared = watched[item] & changed;
            touched = touched << 1 | (shared | -shared) >>> 63;
        }
        return touched;
    }

    /** The item that the last finding came from. */
    public final int lastItem() {
        return lastItem;
    }

    public boolean isIdle() {
        return watched.length == 0;
    }
}
