package dev.ninesix.generate.hex;

import dev.ninesix.model.Budget;
import dev.ninesix.model.Chance;
import dev.ninesix.model.HexBoard;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.stream.IntStream;

/**
 * A legal full board of numbers below 100. They are the pool, so the puzzle has a solution however they are changed. The
 * more they clash with each other, the harder it is to find one.
 */
final class Planting {
    private static final int HIGHEST = 99;
    private static final int RIVALS = 3;

    private final Chart chart;
    private final Chance chance;
    private final int[] numbers;
    private final int[] digits = new int[HIGHEST + 1];
    private final boolean[] used = new boolean[HIGHEST + 1];
    private final int[] options = new int[HIGHEST];

    Planting(Chart chart, Chance chance, Budget budget) {
        this.chart = chart;
        this.chance = chance;
        this.numbers = new int[chart.size()];
        Arrays.setAll(digits, HexBoard::digitsOf);
        Deque<Integer> empty =
                new ArrayDeque<>(IntStream.range(0, numbers.length).boxed().toList());
        while (!empty.isEmpty()) {
            budget.charge(3);
            int cell = empty.peek();
            int count = findOptions(cell);
            int neighbour = chart.neighbours(cell)[chance.below(chart.neighbours(cell).length)];
            if (count > 0) {
                set(empty.poll(), options[chance.below(count)]);
            } else if (numbers[neighbour] != 0) {
                set(neighbour, 0);
                empty.add(neighbour);
            }
        }
    }

    int[] numbers() {
        return numbers.clone();
    }

    void restore(int[] earlier) {
        Arrays.fill(used, false);
        for (int cell = 0; cell < numbers.length; cell++) {
            numbers[cell] = earlier[cell];
            used[earlier[cell]] = true;
        }
    }

    /**
     * Gives some hexagon another number.
     *
     * @param direction 1 for one that clashes more with the pool, -1 for one that clashes less, 0 for any
     */
    void change(int direction, Budget budget) {
        // The last try takes whatever it finds, so that a pool at its limit still moves.
        for (int tries = numbers.length; tries > 0; tries--) {
            budget.charge(3 + numbers.length / 10);
            int cell = chance.below(numbers.length);
            int count = findOptions(cell);
            int best = numbers[cell];
            int bestScore = tries == 1 ? Integer.MIN_VALUE : direction * clashes(best, cell);
            for (int rival = 0; rival < Math.min(count, RIVALS); rival++) {
                int number = options[chance.below(count)];
                int score = direction * clashes(number, cell);
                if (score >= bestScore) {
                    best = number;
                    bestScore = score;
                }
            }
            if (best != numbers[cell]) {
                set(cell, best);
                return;
            }
        }
    }

    private int findOptions(int cell) {
        int count = 0;
        int[] neighbours = chart.neighbours(cell);
        for (int number = 1; number <= HIGHEST; number++) {
            boolean fits = !used[number];
            for (int i = 0; fits && i < neighbours.length; i++) {
                fits = numbers[neighbours[i]] == 0 || !clash(number, numbers[neighbours[i]]);
            }
            if (fits) {
                options[count++] = number;
            }
        }
        return count;
    }

    private int clashes(int number, int exceptCell) {
        int clashes = 0;
        for (int cell = 0; cell < numbers.length; cell++) {
            clashes += cell != exceptCell && clash(number, numbers[cell]) ? 1 : 0;
        }
        return clashes;
    }

    private boolean clash(int a, int b) {
        return (digits[a] & digits[b]) != 0 || Math.abs(a - b) == 1;
    }

    private void set(int cell, int number) {
        used[numbers[cell]] = false;
        used[number] = true;
        numbers[cell] = number;
    }
}
