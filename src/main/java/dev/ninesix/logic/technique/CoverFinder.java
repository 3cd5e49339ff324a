package dev.ninesix.logic.technique;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.model.Technique;
import org.jspecify.annotations.Nullable;

/**
 * The search that subsets and fish share: k masks that have only k bits among them, which leaves none of those bits for
 * the other masks. Among n masks that is the same as n - k bits that only n - k masks have, which the opposite
 * technique finds, so only the smaller of the two is looked for.
 */
abstract class CoverFinder extends Finder {
    public final Technique technique;
    /** The masks to choose from, with 0 for those that are out of play. */
    final int[] masks;

    private final int length;

    CoverFinder(Notes notes, Technique technique, int length, long[] watched) {
        super(notes, Trigger.ANY_CHANGE, watched, notes.topology.size > 9 ? length : 0);
        this.technique = technique;
        this.length = length;
        masks = new int[notes.topology.size];
    }

    /** Fills in {@link #masks} for the item. */
    abstract void gather(int item);

    /** Acts on masks, chosen by their indexes, whose union has as many bits. */
    abstract @Nullable Reason conclude(int item, int chosen, int union);

    @Override
    public final @Nullable Reason examine(int item) {
        gather(item);
        int inPlay = 0;
        int small = 0;
        for (int i = 0; i < masks.length; i++) {
            inPlay += masks[i] == 0 ? 0 : 1;
            small |= masks[i] != 0 && Integer.bitCount(masks[i]) <= length ? 1 << i : 0;
        }
        return 2 * length <= inPlay ? choose(item, small, 0, 0, length) : null;
    }

    private @Nullable Reason choose(int item, int available, int chosen, int union, int more) {
        for (int rest = available; Integer.bitCount(rest) >= more; rest &= rest - 1) {
            int wider = union | masks[Integer.numberOfTrailingZeros(rest)];
            if (Integer.bitCount(wider) <= length) {
                int with = chosen | (rest & -rest);
                Reason reason = more == 1
                        ? conclude(item, with, wider)
                        : choose(item, rest & (rest - 1), with, wider, more - 1);
                if (reason != null) {
                    return reason;
                }
            }
        }
        return null;
    }
}
