package dev.ninesix.generate;

import dev.ninesix.logic.Grader;
import dev.ninesix.logic.Timing;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Chance;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Outcome;
import dev.ninesix.model.Puzzle;
import dev.ninesix.play.Engine;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lays the cages of a puzzle with no givens. One-cell cages everywhere are trivially solvable; merges are kept while the
 * target's tier still finishes, until the cages are well shaped, the tier below does not finish, and the solve takes long
 * enough. While it is too steep, a few cages of the gentlest layout so far are broken up and formed anew.
 */
final class CageClimb {
    private static final int MOST_SINGLES = 2;
    /** An easy killer needs many sums that few digit sets make; with this it takes a tenth of the work. */
    private static final int PER_SET = 7;
    /** A quick one also needs sums that leave their cells few digits. */
    private static final int PER_DIGIT = 15;
    /** About the least that a killer takes when its cages are laid with no leaning. */
    private static final double GENTLE_MINUTES_PER_CELL = 0.3;

    private static final long STEPS_TO_PROVE = 30_000;
    private static final int STEPS_PER_MERGE = 20;
    private static final int STEPS_PER_CELL_TO_COMPILE = 3;

    private final Draft draft;
    private final Variant owner;
    private final Target target;
    private final Chance chance;
    private final Budget budget;
    private final int cellCount;
    private final int[] noGivens;
    private final BitSet refused = new BitSet();
    private @Nullable CageLayout gentlest;
    private double leastSteepness;

    CageClimb(Draft draft, Variant owner, Target target, Chance chance, Budget budget) {
        this.draft = draft;
        this.owner = owner;
        this.target = target;
        this.chance = chance;
        this.budget = budget;
        this.cellCount = draft.grid().cellCount();
        this.noGivens = new int[cellCount];
    }

    /** Null when this draft does not get there soon. */
    @Nullable
    Puzzle climb() {
        CageLayout layout = new CageLayout(draft.grid(), draft.solution());
        Difficulty ceiling = target.difficulty() == Difficulty.EXTREME ? Difficulty.EXPERT : target.difficulty();
        int stride = cellCount * 2 / 5;
        for (int trials = 0; trials < 2 * cellCount; trials++) {
            CageLayout trial = layout.copy();
            int count = Math.max(1, Math.min(stride, (layout.cageCount() - mostCages()) * 3 / 4));
            int edge = merge(trial, count);
            if (edge < 0) {
                layout.loosen(refused, chance);
                continue;
            }
            Draft caged = draft.with(owner, trial.cages());
            budget.charge(STEPS_PER_CELL_TO_COMPILE * (long) cellCount);
            Grader grader = new Grader(caged.network());
            Difficulty tier = grader.tier(noGivens, ceiling, budget);
            if (tier.isAbove(target.difficulty()) || (tier == Difficulty.EXTREME && !isUnique(caged))) {
                stride = Math.max(1, count / 2);
                if (count == 1) {
                    layout.refuse(edge, refused);
                }
                continue;
            }
            layout = trial;
            if (isWellShaped(layout) && tier == target.difficulty() && target.usesTechnique(grader, noGivens, budget)) {
                Timing timing = target.time(grader, noGivens, draft.solution(), budget);
                if (timing != null && target.rung().isTooSteep(timing)) {
                    layout = brokenUp(layout, timing);
                } else if ((timing == null || !target.rung().isTooQuick(timing))
                        && Necessity.holds(caged, Board.of(noGivens), budget)) {
                    return caged.puzzle(Board.of(noGivens));
                }
            }
        }
        return null;
    }

    private CageLayout brokenUp(CageLayout layout, Timing timing) {
        double steepness = timing.minutes() / (1 + timing.openings());
        if (gentlest == null || steepness < leastSteepness) {
            gentlest = layout;
            leastSteepness = steepness;
        }
        CageLayout broken = gentlest.copy();
        broken.loosenAround(chance.below(cellCount), refused, chance);
        return broken;
    }

    private boolean isUnique(Draft caged) {
        return Engine.solve(caged.puzzle(Board.of(noGivens)), 2, budget.slice(STEPS_TO_PROVE))
                        .outcome()
                == Outcome.UNIQUE;
    }

    private int merge(CageLayout trial, int count) {
        budget.charge((long) STEPS_PER_MERGE * count);
        int last = -1;
        for (int i = 0; i < count; i++) {
            boolean singlesOnly = trial.cageCount() <= mostCages() && trial.singleCount() > MOST_SINGLES;
            int edge = trial.mergeOne(refused, singlesOnly, this::leaning, chance);
            last = edge < 0 ? last : edge;
        }
        return last;
    }

    private int leaning(int[] sets) {
        if (target.rung().minutes().most() >= GENTLE_MINUTES_PER_CELL * cellCount) {
            return target.difficulty() == Difficulty.EASY ? PER_SET * sets.length : 0;
        }
        int digits = 0;
        for (int set : sets) {
            digits |= set;
        }
        return PER_SET * sets.length + PER_DIGIT * Integer.bitCount(digits);
    }

    private boolean isWellShaped(CageLayout layout) {
        return layout.singleCount() <= MOST_SINGLES && layout.cageCount() <= mostCages();
    }

    /** Of 81 cells, 36 cages for an easy puzzle and fewer for each tier above. */
    private int mostCages() {
        return (36 - 2 * List.of(Difficulty.values()).indexOf(target.difficulty())) * cellCount / 81;
    }
}
