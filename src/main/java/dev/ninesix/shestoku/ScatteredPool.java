package dev.ninesix.shestoku;

import dev.ninesix.model.HexBoard;
import dev.ninesix.model.SeededRandom;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Pools of numbers under 100 in which both rules matter: two pairs are consecutive and have no digit in common. */
final class ScatteredPool {
    private static final int HIGHEST = 99;
    private static final int FEWEST_PAIRS = 2;
    private static final int REPLACEMENTS_TRIED = 12;

    static int[] random(int size, SeededRandom random) {
        int[] pool = new int[size];
        while (!isValid(pool)) {
            Set<Integer> numbers = new TreeSet<>();
            while (numbers.size() < 2 * FEWEST_PAIRS) {
                int number = random.between(1, HIGHEST - 1);
                numbers.addAll(startsAPair(number) ? List.of(number, number + 1) : List.of());
            }
            while (numbers.size() < size) {
                numbers.add(random.between(1, HIGHEST));
            }
            pool = numbers.stream().mapToInt(Integer::intValue).toArray();
        }
        return pool;
    }

    /** Replaces a few numbers with ones that clash with more of the rest. The solution stays one. */
    static int[] tightened(int[] solution, HexNetwork network, SeededRandom random) {
        int[] numbers = solution.clone();
        for (int tries = REPLACEMENTS_TRIED * numbers.length; tries > 0; tries--) {
            int cell = random.below(numbers.length);
            int old = numbers[cell];
            int number = random.between(1, HIGHEST);
            if (Arrays.stream(network.neighbours(cell)).allMatch(other -> HexBoard.mayConnect(number, numbers[other]))
                    && Arrays.stream(numbers).noneMatch(other -> other == number)
                    && clashes(number, numbers) > clashes(old, numbers)) {
                numbers[cell] = number;
                numbers[cell] = isValid(numbers) ? number : old;
                tries -= numbers[cell] == old ? 0 : REPLACEMENTS_TRIED * 10;
            }
        }
        return numbers;
    }

    private static int clashes(int number, int[] numbers) {
        return Bits.where(numbers, other -> !HexBoard.mayConnect(number, other)).length;
    }

    private static boolean isValid(int[] numbers) {
        BitSet pool = new BitSet();
        Arrays.stream(numbers).forEach(pool::set);
        return pool.length() - 1 > numbers.length
                && Bits.where(numbers, number -> pool.get(number + 1) && startsAPair(number)).length >= FEWEST_PAIRS;
    }

    private static boolean startsAPair(int number) {
        return (HexBoard.digitsOf(number) & HexBoard.digitsOf(number + 1)) == 0;
    }
}
