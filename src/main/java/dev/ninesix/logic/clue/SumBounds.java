package dev.ninesix.logic.clue;

import dev.ninesix.model.Digits;

/** Bounds on the total of some cells that all differ, from the first few of their options. */
public final class SumBounds {
    private SumBounds() {}

    /** They take at least the lowest digits that they have among them, and each at least its own lowest. */
    public static int least(int[] options, int count) {
        int offered = 0;
        int each = 0;
        for (int i = 0; i < count; i++) {
            offered |= options[i];
            each += Digits.lowest(options[i]);
        }
        int together = 0;
        for (int i = 0; i < count; i++, offered &= offered - 1) {
            together += Digits.lowest(offered);
        }
        return Math.max(each, together);
    }

    public static int most(int[] options, int count) {
        int offered = 0;
        int each = 0;
        for (int i = 0; i < count; i++) {
            offered |= options[i];
            each += Digits.highest(options[i]);
        }
        int together = 0;
        for (int i = 0; i < count; i++, offered &= ~Integer.highestOneBit(offered)) {
            together += Digits.highest(offered);
        }
        return Math.min(each, together);
    }
}
