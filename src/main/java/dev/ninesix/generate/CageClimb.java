package dev.ninesix.generate;

import dev.ninesix.logic.Grader;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Outcome;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.model.Symmetry;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Lays the cages of a puzzle with no givens. It forms a few cages of the best layout so far anew, where the solve stalls or
 * else anywhere, and keeps the result unless that is further from the target. Its leaning to narrow sums grows while the
 * puzzle is too slow, and shrinks while it is too quick.
 */
final class CageClimb {
    /** From easy up, for a target that is gentle and for any other. A cost below 0 makes for many small cages. */
    private static final List<Double> LEANINGS = List.of(5.0, 4.0, 0.5, 0.0);

    private static final List<Integer> MOST_CAGES_OF_81 = List.of(40, 37, 34, 31, 28);
    private static final List<Double> COSTS_OF_A_CAGE = List.of(-5.5, -3.5, 1.0, 1.0, 2.0);
    private static final double LEANING_STEP = 0.03;
    /** Well below what a killer takes when its cages are laid with no leaning. */
    private static final double GENTLE_MINUTES_PER_CELL = 0.45;

    /** A stall with fewer candidates to spare is nearly always a second solution. */
    private static final int FEWEST_LEFT_IF_UNIQUE = 20;

    /** The techniques take long to stall, and seldom finish what takes a longer search. Longer solves get 13 times this. */
    private static final long STEPS_TO_PROVE = 2_300;

    /** Each sort of miss counts for more than any miss of the next sort. */
    private static final double CLOSED = 1e7;

    private static final double STALLED = 1e6;
    private static final double TIER_TOO_LOW = 1e4;

    private final Draft draft;
    private final Variant owner;
    private final Target target;
    private final SeededRandom random;
    private final Budget budget;
    private final int[] noGivens;
    private final int[] everyCell;
    private final CageLayout layout;
    private final int mostTrials;

    /** How far a layout is from the target, with 0 for on it, and the cells where a change is most likely to help. */
    @SuppressWarnings("ArrayRecordComponent") // Nothing compares two of them.
    private record Miss(double size, int[] cells) {}

    CageClimb(Draft draft, Variant owner, Symmetry symmetry, Target target, SeededRandom random, Budget budget) {
        this.draft = draft;
        this.owner = owner;
        this.target = target;
        this.random = random;
        this.budget = budget;
        noGivens = new int[draft.grid().cellCount()];
        everyCell = IntStream.range(0, noGivens.length).toArray();
        Difficulty difficulty = target.difficulty();
        boolean gentle = target.playTime().minutes().most() < GENTLE_MINUTES_PER_CELL * noGivens.length;
        Difficulty likeness = difficulty == Difficulty.MEDIUM && !gentle ? Difficulty.HARD : difficulty;
        int mostCages = Ladder.pick(difficulty, MOST_CAGES_OF_81) * noGivens.length / 81;
        layout = new CageLayout(draft, symmetry, mostCages, Ladder.pick(likeness, COSTS_OF_A_CAGE), random, budget);
        layout.lean(Ladder.pick(likeness, LEANINGS));
        mostTrials = (difficulty.isAbove(Difficulty.HARD) ? 4 : 1) * noGivens.length;
    }

    /** Null when this draft does not get there soon. */
    @Nullable
    Puzzle climb() {
        Set<Integer> tried = new HashSet<>();
        int[] best = everyCell;
        Miss least = new Miss(Double.MAX_VALUE, everyCell);
        for (int trial = 0; trial < mostTrials; trial++) {
            boolean shaped = least.size == Double.MAX_VALUE
                    ? layout.form(everyCell)
                    : layout.formAnew(best, least.cells[random.below(least.cells.length)]);
            if (shaped && tried.add(layout.fingerprint())) {
                Draft caged = draft.with(owner, layout.cages());
                Miss miss = miss(new ClueSet(caged, budget));
                if (miss.size == 0 && Necessity.holds(caged, Board.of(noGivens), budget)) {
                    return caged.puzzle(Board.of(noGivens));
                }
                if (miss.size <= least.size) {
                    least = miss;
                    best = layout.cageOfEachCell();
                }
            }
        }
        return null;
    }

    /** The cheapest tests come first. Whether an easy puzzle opens gently is dearer to ask than whether it stalls. */
    private Miss miss(ClueSet cages) {
        Grader grader = cages.grader();
        Difficulty wanted = target.difficulty();
        double closed = wanted == Difficulty.EASY
                ? 0
                : target.playTime().closedness(grader, noGivens, draft.solution(), budget);
        if (closed > 0) {
            return new Miss(CLOSED + closed, everyCell);
        }
        int before = 0;
        int left = grader.remaining(noGivens, Difficulty.EASY, budget);
        int tiersUp = wanted.compareTo(Difficulty.EASY);
        for (Difficulty tier : Difficulty.values()) {
            if (left > 0 && tier.isAbove(Difficulty.EASY)) {
                // A search finds a second solution before the higher tiers stall.
                if (tier.isAbove(wanted)
                        || (tier == Difficulty.HARD && (left < FEWEST_LEFT_IF_UNIQUE || !isUnique(cages)))) {
                    int[] stall = grader.stall();
                    return new Miss(
                            STALLED + left,
                            Arrays.stream(everyCell)
                                    .filter(cell -> !Digits.isSingle(stall[cell]))
                                    .toArray());
                }
                before = left;
                left = tier == Difficulty.EXTREME ? 0 : grader.resume(tier, budget);
                tiersUp--;
            }
        }
        boolean hardEnough = tiersUp == 0 && target.usesTechnique(grader, noGivens, budget);
        double miss = !hardEnough
                ? before - TIER_TOO_LOW * (tiersUp + 1)
                : wanted == Difficulty.EASY
                        ? target.playTime().miss(grader, noGivens, draft.solution(), budget)
                        : target.playTime().missOfMinutes(grader, noGivens, draft.solution(), budget);
        layout.lean(Math.signum(miss) * LEANING_STEP);
        return new Miss(Math.abs(miss), everyCell);
    }

    private boolean isUnique(ClueSet cages) {
        boolean usual = target.difficulty() != Difficulty.EXTREME
                && draft.grid().size() <= Ladder.SIZE
                && target.playTime().minutes().least() < noGivens.length;
        return cages.solve(noGivens, budget.slice((usual ? 1 : 13) * STEPS_TO_PROVE))
                        .outcome()
                == Outcome.UNIQUE;
    }
}
