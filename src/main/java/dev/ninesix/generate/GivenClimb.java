package dev.ninesix.generate;

import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Chance;
import dev.ninesix.model.Puzzle;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the givens of one draft. Digging under the target's tier makes a puzzle no harder than the target. While it is
 * still too easy, the climb gives a few cells back and digs again, keeping the result unless it is a step down.
 */
final class GivenClimb {
    private static final int MOVES = 12;

    private final Draft draft;
    private final Digger digger;
    private final BitSet keepEmpty;
    private final Target target;
    private final Chance chance;
    private final Budget budget;

    GivenClimb(Draft draft, Digger digger, BitSet keepEmpty, Target target, Chance chance, Budget budget) {
        this.draft = draft;
        this.digger = digger;
        this.keepEmpty = keepEmpty;
        this.target = target;
        this.chance = chance;
        this.budget = budget;
    }

    /** Null when this draft does not get there soon. */
    @Nullable
    Puzzle climb() {
        int[] givens = draft.solution().toArray();
        if (!keepEmpty.isEmpty()
                && !digger.tryEmptying(givens, keepEmpty.stream().toArray())) {
            return null;
        }
        int[] choosable = leaders(givens, true);
        digger.dig(givens, choosable, choosable.length * 3 / 8);
        int[] trial = givens;
        for (int move = 0; move <= MOVES; move++) {
            if (trial != null) {
                Puzzle puzzle = finished(trial);
                if (puzzle != null) {
                    return puzzle;
                }
                if (height(trial) >= height(givens)) {
                    givens = trial;
                }
            }
            if (Board.of(givens).filledCount() == 0) {
                return null;
            }
            trial = neighbour(givens, choosable);
        }
        return null;
    }

    private @Nullable Puzzle finished(int[] givens) {
        Board board = Board.of(givens);
        boolean done = target.isMet(digger.grader(), givens, budget)
                && digger.grader().remaining(givens, target.difficulty(), budget) == 0
                && Necessity.holds(draft, board, budget);
        return done ? draft.puzzle(board) : null;
    }

    private int height(int[] givens) {
        return -Board.of(givens).filledCount();
    }

    /** Null when the dig ends where it began. */
    private int @Nullable [] neighbour(int[] givens, int[] choosable) {
        int[] old = leaders(givens, true);
        int[] trial = givens.clone();
        int[] order = Arrays.copyOf(old, old.length + 3);
        int count = old.length;
        for (int tries = 0; tries < 20 && count < order.length; tries++) {
            int cell = choosable[chance.below(choosable.length)];
            if (trial[cell] == 0) {
                digger.set(trial, cell, true);
                order[count++] = cell;
            }
        }
        digger.dig(trial, Arrays.copyOf(order, count), 1);
        return Arrays.equals(trial, givens) ? null : trial;
    }

    private int[] leaders(int[] givens, boolean given) {
        int[] cells = IntStream.range(0, givens.length)
                .filter(cell -> digger.leads(cell) && (givens[cell] != 0) == given)
                .toArray();
        chance.shuffle(cells);
        return cells;
    }
}
