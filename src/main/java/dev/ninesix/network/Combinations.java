package dev.ninesix.network;

import dev.ninesix.model.Digits;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The sets of distinct digits that have a given count and total, as masks. Callers must not change the arrays. */
public final class Combinations {
    private static final int[] NONE = {};

    /** One for each size, built on first use: few puzzles need the 65,536 sets of a 16x16. */
    private static final Map<Integer, Combinations> BY_SIZE = new ConcurrentHashMap<>();

    private final int[][][] byCountAndTotal;

    private Combinations(int size) {
        int[][] counts = new int[size + 1][Digits.sum(Digits.all(size)) + 1];
        for (int mask = 0; mask <= Digits.all(size); mask++) {
            counts[Integer.bitCount(mask)][Digits.sum(mask)]++;
        }
        byCountAndTotal = new int[size + 1][][];
        Arrays.setAll(
                byCountAndTotal,
                count -> Arrays.stream(counts[count]).mapToObj(int[]::new).toArray(int[][]::new));
        for (int mask = Digits.all(size); mask >= 0; mask--) {
            int count = Integer.bitCount(mask);
            int total = Digits.sum(mask);
            byCountAndTotal[count][total][--counts[count][total]] = mask;
        }
    }

    public static Combinations of(int size) {
        return BY_SIZE.computeIfAbsent(size, Combinations::new);
    }

    /** In ascending order; empty when the count or the total is out of reach. */
    public int[] adding(int count, int total) {
        boolean inRange = count < byCountAndTotal.length && total >= 0 && total < byCountAndTotal[0].length;
        return inRange ? byCountAndTotal[count][total] : NONE;
    }
}
