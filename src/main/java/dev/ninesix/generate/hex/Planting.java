package dev.ninesix.generate.hex;

import dev.ninesix.model.Budget;
import dev.ninesix.model.Chance;
import dev.ninesix.model.HexBoard;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.function.IntBinaryOperator;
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

    /**
     * Gives some hexagon a number that clashes more with the pool.
     */
    void tighten(Budget budget) {
        change(this::clashes, budget);
    }

    /**
     * Gives some hexagon a number whose digits are less crowded. This is not the reverse of tightening, on purpose: by turns
     * they keep the clashes that cost a few numbers each, and lose the crowds that make a solve a matter of luck.
     */
    void loosen(Budget budget) {
        change((number, cell) -> -crowding(number, cell), budget);
    }

    private void change(IntBinaryOperator score, Budget budget) {
        // The last try takes whatever it finds, so that a pool at its limit still moves.
        for (int tries = numbers.length; tries > 0; tries--) {
            budget.charge(3 + numbers.length / 10);
            int cell = chance.below(numbers.length);
            int count = findOptions(cell);
            int best = numbers[cell];
            int bestScore = tries == 1 ? Integer.MIN_VALUE : score.applyAsInt(best, cell);
            for (int rival = 0; rival < Math.min(count, RIVALS); rival++) {
                int number = options[chance.below(count)];
                int merit = score.applyAsInt(number, cell);
                if (merit >= bestScore) {
                    best = number;
                    bestScore = merit;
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

    /** How many other numbers have the commonest of this one's digits. */
    private int crowding(int number, int exceptCell) {
        int most = 0;
        for (int rest = digits[number]; rest != 0; rest &= rest - 1) {
            int holders = 0;
            for (int cell = 0; cell < numbers.length; cell++) {
                holders += cell != exceptCell && (digits[numbers[cell]] & rest & -rest) != 0 ? 1 : 0;
            }
            most = Math.max(most, holders);
        }
        return most;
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
