package dev.ninesix.generate;

import dev.ninesix.logic.Grader;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Outcome;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.solve.Lookahead;
import dev.ninesix.solve.Solutions;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Sets a puzzle with few givens. It builds them up from none, and then moves givens and clues: so that propagation leaves
 * fewer candidates while the puzzle is ambiguous or too hard, and more while it is too easy. Once it has one solution it
 * keeps just one. Propagation compares many moves, a short search tries the best, and only a unique puzzle is graded.
 */
final class SparseClimb {
    private static final int MOST_MOVES = 200;
    private static final int MOST_MOVES_IN_VAIN = 20;
    private static final int TRIALS_SEARCHED = 5;
    /** A puzzle that is too easy may lose some of its candidates, or it would stay at the first peak. */
    private static final double SHARE_TO_KEEP = 0.85;

    /** One that is too hard aims at this share, since the givens that strike the most would make it easy. */
    private static final double SHARE_TO_LEAVE = 0.6;
    /** Moving givens was measured to gain more. */
    private static final int MOVES_PER_CLUE_MOVE = 5;
    /** A search gets these steps, and ten times those of the first propagation, since some rules are dearer than others. */
    private static final long STEPS_TO_SEARCH = 1_000;

    private final Style style;
    private final Supplier<Target> targets;
    private final TrialMoves moves;
    private final SeededRandom random;
    private final Budget budget;
    private final Set<Integer> searched = new HashSet<>();
    private final long searchSteps;
    private Trial present;
    private Verdict verdict = Verdict.AMBIGUOUS;

    private enum Verdict {
        AMBIGUOUS,
        TOO_HARD,
        TOO_EASY,
        RIGHT
    }

    /** @param targets asked each time, since a target relents as work is spent */
    SparseClimb(Draft draft, Style style, Supplier<Target> targets, SeededRandom random, Budget budget) {
        this.style = style;
        this.targets = targets;
        this.random = random;
        this.budget = budget;
        moves = new TrialMoves(draft, style, targets.get().mostGivens().orElseThrow(), random, budget);
        ClueSet clues = new ClueSet(draft, budget);
        int[] none = new int[draft.grid().cellCount()];
        long before = budget.spent();
        present = new Trial(clues, List.of(), none, clues.start(none), draft.solution());
        searchSteps = (style.hasNoGivens() ? 2 : 1) * STEPS_TO_SEARCH + 10 * (budget.spent() - before);
    }

    /** Null when this draft does not get there soon. */
    @Nullable
    Puzzle climb() {
        take(present, false);
        if (style.isShaped() && !giveCountingFigures()) {
            return null;
        }
        // A move without givens compares many lines, and is dear.
        int mostInVain = style.hasNoGivens() ? 3 : MOST_MOVES_IN_VAIN;
        for (int move = 0, inVain = 0; verdict != Verdict.RIGHT && move < MOST_MOVES && inVain < mostInVain; move++) {
            int left = present.left();
            if (verdict == Verdict.TOO_EASY) {
                makeHarder();
            } else {
                makeEasier();
            }
            inVain = present.left() == left ? inVain + 1 : 0;
        }
        return verdict == Verdict.RIGHT ? present.clues().draft.puzzle(Board.of(present.givens())) : null;
    }

    /** Whether a climb that failed would have needed stronger clues. */
    boolean fellShort() {
        return verdict != Verdict.TOO_EASY;
    }

    /** False if lines leave no room for enough of them. Other clues are read off one grid, and may leave no choice at all. */
    private boolean giveCountingFigures() {
        while (verdict == Verdict.AMBIGUOUS || verdict == Verdict.TOO_HARD) {
            if (!takeFirst(moves.withCountingFigure(present), any -> true, false)) {
                return 2 * present.count() >= moves.mostCounting()
                        || style.recipes().getLast().stage() != Recipe.Stage.LINES;
            }
        }
        return true;
    }

    private void makeEasier() {
        boolean unique = verdict == Verdict.TOO_HARD;
        List<Trial> trials = moves.withAFigure(present);
        if (trials.isEmpty() && movesAClue() && !style.isShaped()) {
            trials = moves.withAClue(present, false);
            trials = trials.isEmpty() ? moves.withAClue(present, true) : trials;
        } else if (trials.isEmpty() && !present.figures().isEmpty()) {
            trials = moves.withAFigure(moves.withoutAFigure(present));
        }
        int left = present.left();
        int count = present.count();
        ToDoubleFunction<Trial> cost = unique && style.difficulty().isAbove(Difficulty.MEDIUM)
                ? trial -> Math.abs(trial.left() - SHARE_TO_LEAVE * left)
                : trial -> (double) (trial.left() - left) / Math.max(2, trial.count() - count);
        List<Trial> bestFirst =
                trials.stream().sorted(Comparator.comparingDouble(cost)).toList();
        takeFirst(bestFirst, trial -> trial.left() <= left, unique);
    }

    private void makeHarder() {
        int left = present.left();
        Predicate<Trial> harder = trial -> trial.left() >= left * SHARE_TO_KEEP;
        boolean ofAClue = movesAClue();
        Optional<Trial> less = ofAClue
                ? moves.withoutAClue(present)
                : present.figures().isEmpty() ? Optional.empty() : Optional.of(moves.withoutAFigure(present));
        if (!takeFirst(less.stream().toList(), harder, true)) {
            List<Trial> trials = less.map(moves::withAFigure).orElse(List.of());
            takeFirst(
                    trials.isEmpty() && ofAClue && !style.isShaped() ? moves.withAClue(present, true) : trials,
                    harder,
                    true);
        }
    }

    private boolean movesAClue() {
        return moves.mayChangeClues() && (present.figures().isEmpty() || random.below(MOVES_PER_CLUE_MOVE) == 0);
    }

    /** Searches a few, and past those only one that is sure to be taken. */
    private boolean takeFirst(List<Trial> trials, Predicate<Trial> wanted, boolean unique) {
        int tried = 0;
        for (Trial trial : trials) {
            boolean promising = trial.left() != Lookahead.DEAD_END
                    && wanted.test(trial)
                    && (tried < TRIALS_SEARCHED || style.hasNoGivens() || (trial.solution() != null && !unique))
                    && searched.add(trial.fingerprint());
            if (promising && take(trial, unique)) {
                return true;
            }
            tried += promising ? 1 : 0;
        }
        return false;
    }

    /** Makes it the present one if a grid fits it, or if need be just one grid. */
    private boolean take(Trial trial, boolean unique) {
        Solutions found = trial.clues().solve(trial.givens(), budget.slice(searchSteps));
        Board solution = trial.solution() == null ? found.solution() : trial.solution();
        if (solution == null || (unique && found.outcome() != Outcome.UNIQUE)) {
            return false;
        }
        present = new Trial(trial.clues(), trial.figures(), trial.givens(), trial.left(), solution);
        verdict = found.outcome() != Outcome.UNIQUE ? Verdict.AMBIGUOUS : judge(targets.get(), solution);
        return true;
    }

    private Verdict judge(Target target, Board solution) {
        int[] givens = present.givens();
        Difficulty difficulty = style.difficulty();
        if ((present.left() == 0 && difficulty.isAbove(Difficulty.HARD))
                || !target.needsItsTier(present.clues().grader(), givens, budget)) {
            return Verdict.TOO_EASY;
        }
        Grader grader = present.clues().grader();
        if (difficulty == Difficulty.EASY
                ? grader.remaining(givens, difficulty, budget) > 0
                : difficulty != Difficulty.EXTREME && grader.resume(difficulty, budget) > 0) {
            return Verdict.TOO_HARD;
        }
        double miss = target.playTime().miss(grader, givens, solution, budget);
        if (miss < 0 || !target.playTime().tolerates(miss)) {
            return miss < 0 ? Verdict.TOO_EASY : Verdict.TOO_HARD;
        }
        if (!target.suitsItsRule(grader, givens, budget)) {
            return difficulty == Difficulty.EXPERT ? Verdict.TOO_HARD : Verdict.TOO_EASY;
        }
        return target.accepts(present.clues().draft.solvedBy(solution), grader, givens, budget)
                ? Verdict.RIGHT
                : Verdict.TOO_EASY;
    }
}
