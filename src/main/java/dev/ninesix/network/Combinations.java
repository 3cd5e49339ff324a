package dev.ninesix.network;

import dev.ninesix.model.Digits;
import java.util.Arrays;

/** The sets of distinct digits that have a given count and total, as masks. Callers must not change the arrays. */
public final class Combinations {
    private static final int[] NONE = {};
    private static final Combinations FOUR = new Combinations(4);
    private static final Combinations SIX = new Combinations(6);
    private static final Combinations NINE = new Combinations(9);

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
        return switch (size) {
            case 4 -> FOUR;
            case 6 -> SIX;
            case 9 -> NINE;
            case 16 -> Large.SIXTEEN;
            default -> throw new IllegalArgumentException("no sudoku has size " + size);
        };
    }

    /** In ascending order; empty when the count or the total is out of reach. */
    public int[] adding(int count, int total) {
        boolean inRange = count < byCountAndTotal.length && total >= 0 && total < byCountAndTotal[0].length;
        return inRange ? byCountAndTotal[count][total] : NONE;
    }

    /** Built on first use, since few puzzles need its 65,536 sets. */
    private static final class Large {
        static final Combinations SIXTEEN = new Combinations(16);
    }
}
