package dev.ninesix.shestoku;

import java.util.Arrays;
import java.util.function.IntPredicate;

/** Sets of small integers as arrays of words: member i is bit {@code i % 64} of word {@code i / 64}. */
public final class Bits {
    private Bits() {}

    public static int wordsFor(int members) {
        return (members + 63) >>> 6;
    }

    /** The set of 0 to {@code members - 1}. */
    public static long[] full(int members) {
        long[] set = new long[wordsFor(members)];
        Arrays.fill(set, -1L);
        set[set.length - 1] = -1L >>> -members;
        return set;
    }

    public static boolean has(long[] set, int member) {
        return (set[member >>> 6] & (1L << member)) != 0;
    }

    public static void add(long[] set, int member) {
        set[member >>> 6] |= 1L << member;
    }

    public static int count(long[] set) {
        int count = 0;
        for (long word : set) {
            count += Long.bitCount(word);
        }
        return count;
    }

    /** The lowest member in these bits of one word of a set. */
    public static int lowest(int word, long bits) {
        return word * 64 + Long.numberOfTrailingZeros(bits);
    }

    /** Ascending. */
    public static int[] members(long[] set) {
        int[] members = new int[count(set)];
        for (int word = 0, i = 0; word < set.length; word++) {
            for (long rest = set[word]; rest != 0; rest &= rest - 1) {
                members[i++] = lowest(word, rest);
            }
        }
        return members;
    }

    /** The members that pass the test, in their order. A stream would cost too much where this is used. */
    public static int[] where(int[] members, IntPredicate test) {
        int[] kept = new int[members.length];
        int count = 0;
        for (int member : members) {
            if (test.test(member)) {
                kept[count++] = member;
            }
        }
        return Arrays.copyOf(kept, count);
    }
}
