package dev.ninesix.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;

/** The one source of randomness: SplitMix64, spelled out so that a seed means the same on every runtime. */
public final class SeededRandom {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private long state;

    public SeededRandom(long seed) {
        this.state = seed;
    }

    public static SeededRandom of(String seed) {
        long state = seed.length();
        for (int i = 0; i < seed.length(); i++) {
            state = mix(state + GOLDEN_GAMMA + seed.charAt(i));
        }
        return new SeededRandom(state);
    }

    public long nextLong() {
        state += GOLDEN_GAMMA;
        return mix(state);
    }

    /** From 0 to {@code bound - 1}. */
    public int below(int bound) {
        return (int) (((nextLong() >>> 32) * bound) >>> 32);
    }

    /** Both ends included. */
    public int between(int low, int high) {
        return low + below(high - low + 1);
    }

    /** From 0 up to, but never, 1. */
    public double fraction() {
        return (nextLong() >>> 11) * 0x1.0p-53;
    }

    public <T> T pick(List<T> options) {
        return options.get(below(options.size()));
    }

    /** One of the mask's set bits, as a mask. */
    public int pickBit(int mask) {
        int rest = mask;
        for (int skip = below(Integer.bitCount(mask)); skip > 0; skip--) {
            rest &= rest - 1;
        }
        return rest & -rest;
    }

    public void shuffle(int[] values) {
        for (int i = values.length - 1; i > 0; i--) {
            int j = below(i + 1);
            int held = values[i];
            values[i] = values[j];
            values[j] = held;
        }
    }

    public <T> List<T> shuffled(Collection<T> values) {
        List<T> copy = new ArrayList<>(values);
        for (int i = copy.size() - 1; i > 0; i--) {
            Collections.swap(copy, i, below(i + 1));
        }
        return copy;
    }

    /** The numbers from 0 to {@code count - 1} in random order. */
    public int[] permutation(int count) {
        int[] values = new int[count];
        Arrays.setAll(values, i -> i);
        shuffle(values);
        return values;
    }

    private static long mix(long value) {
        long z = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }
}
