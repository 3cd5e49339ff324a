package dev.ninesix.generate;

import dev.ninesix.logic.Grader;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SeededRandom;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the givens of one draft. Digging under the target's tier makes a puzzle no harder than the target. While it is
 * still too easy, the climb gives a few cells back and digs again. The tier alone is a plateau, so a move is kept unless
 * it leaves less undone by singles. Once at the tier it goes on by minutes, and eases a puzzle that is too steep.
 */
final class GivenClimb {
    private static final int MOVES = 40;

    /** Smaller moves were measured to be slower: the dig mostly undoes them. */
    private static final int GIVEN_BACK_PER_MOVE = 6;
    /** More than the candidates of any grid. */
    private static final double ABOVE_ANY_STALL = 10_000;

    private final Draft draft;
    private final Digger digger;
    private final Grader grader;
    private final Easing easing;
    private final Target target;
    private final SeededRandom random;
    private final Budget budget;
    private int[] choosable = {};

    /** By how much the last givens that were timed missed the play time. */
    private double miss;

    GivenClimb(Draft draft, Digger digger, Target target, SeededRandom random, Budget budget) {
        this.draft = draft;
        this.digger = digger;
        this.grader = digger.grader;
        this.easing = new Easing(draft, digger, target, random, budget);
        this.target = target;
        this.random = random;
        this.budget = budget;
    }

    /** Null when this draft does not get there soon. */
    @Nullable
    Puzzle climb(BitSet keepEmpty) {
        int[] trial = draft.solution().toArray();
        if (!keepEmpty.isEmpty()
                && !digger.tryEmptying(trial, keepEmpty.stream().toArray())) {
            return null;
        }
        choosable = shuffledLeaders(trial);
        digger.dig(trial, choosable);
        int[] best = trial;
        double bestHeight = -Double.MAX_VALUE;
        for (int move = 0; move < MOVES; move++) {
            trial = move == 0 ? trial : dugAgain(best);
            int over = Math.max(
                    0, Board.of(trial).filledCount() - target.mostGivens().orElse(trial.length));
            boolean met = over == 0
                    && target.needsItsTier(grader, trial, budget)
                    && target.usesTechnique(grader, trial, budget);
            Puzzle puzzle = met ? finish(trial) : null;
            if (puzzle != null || Board.of(trial).filledCount() == 0) {
                return puzzle;
            }
            double height = over > 0
                    ? -over
                    : met && miss < 0 ? ABOVE_ANY_STALL + miss : grader.remaining(trial, Difficulty.EASY, budget);
            if (height >= bestHeight) {
                best = trial;
                bestHeight = height;
            }
        }
        return null;
    }

    /** The puzzle with these givens, which need the target's tier, eased if it is too steep; null if it misses the rest. */
    private @Nullable Puzzle finish(int[] trial) {
        // The dig proved the finish piece by piece; it is checked once more as a whole.
        miss = digger.finishes(trial)
                ? target.playTime().miss(grader, trial, draft.solution(), budget)
                : -ABOVE_ANY_STALL;
        int[] givens = miss > 0 ? easing.ease(trial, choosable, miss) : trial;
        return miss >= 0 && givens != null && target.accepts(draft, grader, givens, budget)
                ? draft.puzzle(Board.of(givens))
                : null;
    }

    /** The cells given back are tried last, so that they push older givens out. */
    private int[] dugAgain(int[] givens) {
        random.shuffle(choosable);
        int[] added = Arrays.stream(choosable)
                .filter(cell -> givens[cell] == 0)
                .limit(GIVEN_BACK_PER_MOVE)
                .toArray();
        int[] trial = givens.clone();
        for (int cell : added) {
            digger.give(trial, cell);
        }
        digger.dig(trial, shuffledLeaders(givens));
        digger.dig(trial, added);
        return trial;
    }

    private int[] shuffledLeaders(int[] givens) {
        int[] cells = IntStream.range(0, givens.length)
                .filter(cell -> givens[cell] != 0 && digger.leads(cell))
                .toArray();
        random.shuffle(cells);
        return cells;
    }
}
