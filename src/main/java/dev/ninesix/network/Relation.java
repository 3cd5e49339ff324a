package dev.ninesix.network;

import dev.ninesix.model.PairTest;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Which digits of a second cell may go with each digit of a first. Equal tables are equal relations. */
public final class Relation {
    private final PairTest test;
    /** For each digit of the first cell, those of the second that go with it; and the other way round. */
    final int[] forward;

    final int[] backward;

    private final boolean forbidsEquals;
    private final boolean onlyDiffers;

    public Relation(int size, PairTest test) {
        this.test = test;
        forward = new int[size];
        backward = new int[size];
        int equalPairs = 0;
        int pairs = 0;
        for (int a = 0; a < size; a++) {
            for (int b = 0; b < size; b++) {
                if (test.holds(a + 1, b + 1)) {
                    forward[a] |= 1 << b;
                    backward[b] |= 1 << a;
                    pairs++;
                    equalPairs += a == b ? 1 : 0;
                }
            }
        }
        forbidsEquals = equalPairs == 0;
        onlyDiffers = forbidsEquals && pairs == size * (size - 1);
    }

    public PairTest test() {
        return test;
    }

    /** The digits of the second cell that go with this digit in the first. */
    public int partnersOfFirst(int digit) {
        return forward[digit - 1];
    }

    /** The digits of the first cell that go with this digit in the second. */
    public int partnersOfSecond(int digit) {
        return backward[digit - 1];
    }

    /** Keeps those options of two cells that have a partner. Digits in {@code apart} cannot be their own. */
    public void narrow(int[] options, int apart) {
        int first = 0;
        int second = 0;
        for (int rest = options[0]; rest != 0; rest &= rest - 1) {
            int partners = forward[Integer.numberOfTrailingZeros(rest)] & options[1] & ~(rest & -rest & apart);
            first |= partners == 0 ? 0 : rest & -rest;
            second |= partners;
        }
        options[0] = first;
        options[1] = second;
    }

    /** Whether it asks just that the cells hold the same digit, as on a palindrome. */
    public boolean isEquality() {
        return IntStream.range(0, forward.length).allMatch(digit -> forward[digit] == 1 << digit);
    }

    public boolean isSymmetric() {
        return Arrays.equals(forward, backward);
    }

    /** Whether the two cells must differ, which makes them peers. */
    public boolean forbidsEquals() {
        return forbidsEquals;
    }

    /** Whether it asks only that the cells differ, so that being peers says it all. */
    public boolean onlyDiffers() {
        return onlyDiffers;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Relation relation && Arrays.equals(forward, relation.forward);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(forward);
    }
}
