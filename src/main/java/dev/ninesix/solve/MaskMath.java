package dev.ninesix.solve;

/** Arithmetic on masks of digits that the engines share. */
final class MaskMath {

    /** All bits set if the mask has at most one digit, and none otherwise: a test that needs no branch. */
    static int ifSingle(int mask) {
        return ((mask & (mask - 1)) - 1) >> 31;
    }

    /** Turns each digit d into size + 1 - d. */
    static int reverse(int mask, int size) {
        return Integer.reverse(mask) >>> (Integer.SIZE - size);
    }
}
