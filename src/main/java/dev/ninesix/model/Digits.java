package dev.ninesix.model;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Sets of sudoku digits as bit masks, with the digit 1 in bit 0. */
public final class Digits {
    private Digits() {}

    public static int mask(int digit) {
        return 1 << (digit - 1);
    }

    /** The digits from 1 to {@code size}. */
    public static int all(int size) {
        return (1 << size) - 1;
    }

    public static int matching(int size, IntPredicate test) {
        int mask = 0;
        for (int digit = 1; digit <= size; digit++) {
            mask |= test.test(digit) ? mask(digit) : 0;
        }
        return mask;
    }

    public static boolean isSingle(int mask) {
        return Integer.bitCount(mask) == 1;
    }

    /** All bits set if the mask has at most one digit, and none otherwise: a test that needs no branch. */
    public static int ifSingle(int mask) {
        return ((mask & (mask - 1)) - 1) >> 31;
    }

    /** Turns each digit d into size + 1 - d. */
    public static int reverse(int mask, int size) {
        return Integer.reverse(mask) >>> (Integer.SIZE - size);
    }

    public static int lowest(int mask) {
        return Integer.numberOfTrailingZeros(mask) + 1;
    }

    public static int highest(int mask) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(mask);
    }

    public static int sum(int mask) {
        int sum = 0;
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            sum += lowest(rest);
        }
        return sum;
    }

    /** The digits, ascending. */
    public static List<Integer> list(int mask) {
        return IntStream.rangeClosed(1, highest(mask))
                .filter(digit -> (mask & mask(digit)) != 0)
                .boxed()
                .toList();
    }

    /** Digits as they are drawn side by side, such as "1/4/7". */
    public static String joined(List<Integer> digits, String separator) {
        return digits.stream().map(String::valueOf).collect(Collectors.joining(separator));
    }
}
