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
 * it leaves less undone by singles. Once the tier is reached, the climb goes on by minutes, and a puzzle that is too steep is
 * eased.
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

    GivenClimb(Draft draft, Digger digger, Target target, SeededRandom random, Budget budget) {
        this.draft = draft;
        this.digger = digger;
        this.grader = digger.grader();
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
        int[] choosable = shuffledLeaders(trial);
        digger.dig(trial, choosable, choosable.length * 3 / 8);
        int[] best = trial;
        double bestHeight = 0;
        for (int move = 0; move < MOVES; move++) {
            // The dig proved the finish piece by piece; it is checked once more as a whole.
            boolean met = target.isMet(grader, trial, budget) && digger.finishes(trial);
            double miss = met ? target.playTime().miss(grader, trial, draft.solution(), budget) : 0;
            if (met && miss >= 0) {
                boolean steep = miss > 0;
                int[] givens = steep ? easing.ease(trial, choosable) : trial;
                if (givens != null
                        && (!steep || target.usesTechnique(grader, givens, budget))
                        && needsItsClues(givens)) {
                    return draft.puzzle(Board.of(givens));
                }
            }
            if (Board.of(trial).filledCount() == 0) {
                return null;
            }
            double height = miss < 0 ? ABOVE_ANY_STALL + miss : grader.remaining(trial, Difficulty.EASY, budget);
            if (height >= bestHeight) {
                best = trial;
                bestHeight = height;
            }
            trial = dugAgain(best, choosable);
        }
        return null;
    }

    /** A puzzle with no given to spare leans on its lines anyway, so only one that is aimed at a time is asked to show it. */
    private boolean needsItsClues(int[] givens) {
        return (target.playTime().equals(PlayTimeTarget.ANY) || Necessity.usesItsClues(draft, grader, givens, budget))
                && Necessity.holds(draft, Board.of(givens), budget);
    }

    /** The cells given back are tried last, so that they push older givens out. */
    private int[] dugAgain(int[] givens, int[] choosable) {
        random.shuffle(choosable);
        int[] added = Arrays.stream(choosable)
                .filter(cell -> givens[cell] == 0)
                .limit(GIVEN_BACK_PER_MOVE)
                .toArray();
        int[] trial = givens.clone();
        for (int cell : added) {
            digger.give(trial, cell);
        }
        digger.dig(trial, shuffledLeaders(givens), 1);
        digger.dig(trial, added, 1);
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
