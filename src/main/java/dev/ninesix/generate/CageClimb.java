package dev.ninesix.generate;

import dev.ninesix.logic.Grader;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Chance;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Puzzle;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Lays the cages of a puzzle with no givens. One-cell cages everywhere are trivially solvable; merges are kept while the
 * target's tier still finishes, until the cages are well shaped and the tier below does not.
 */
final class CageClimb {
    private static final int MOST_SINGLES = 2;
    /** An easy killer needs many sums that few digit sets make; with this it takes a tenth of the work. */
    private static final int EASY_LEANING = 7;

    private static final int STEPS_PER_MERGE = 20;
    private static final int STEPS_PER_CELL_TO_COMPILE = 3;

    private final Draft draft;
    private final Variant owner;
    private final Target target;
    private final Chance chance;
    private final Budget budget;
    private final int cellCount;
    private final int[] noGivens;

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
        BitSet refused = new BitSet();
        int stride = cellCount * 2 / 5;
        for (int trials = 0; trials < 2 * cellCount; trials++) {
            CageLayout trial = layout.copy();
            int count = Math.max(1, Math.min(stride, (layout.cageCount() - mostCages()) * 3 / 4));
            int edge = merge(trial, count, refused);
            if (edge < 0) {
                layout.loosen(refused, chance);
                continue;
            }
            Draft caged = draft.with(owner, trial.cages());
            budget.charge(STEPS_PER_CELL_TO_COMPILE * (long) cellCount);
            Grader grader = new Grader(caged.network());
            Difficulty tier = grader.tier(noGivens, target.difficulty(), budget);
            if (!tier.isAbove(target.difficulty())) {
                layout = trial;
                if (isWellShaped(layout)
                        && tier == target.difficulty()
                        && target.usesTechnique(grader, noGivens, budget)
                        && Necessity.holds(caged, Board.of(noGivens), budget)) {
                    return caged.puzzle(Board.of(noGivens));
                }
            } else {
                stride = Math.max(1, count / 2);
                if (count == 1) {
                    layout.refuse(edge, refused);
                }
            }
        }
        return null;
    }

    private int merge(CageLayout trial, int count, BitSet refused) {
        budget.charge((long) STEPS_PER_MERGE * count);
        int leaning = target.difficulty() == Difficulty.EASY ? EASY_LEANING : 0;
        int last = -1;
        for (int i = 0; i < count; i++) {
            boolean singlesOnly = trial.cageCount() <= mostCages() && trial.singleCount() > MOST_SINGLES;
            int edge = trial.mergeOne(refused, singlesOnly, leaning, chance);
            last = edge < 0 ? last : edge;
        }
        return last;
    }

    private boolean isWellShaped(CageLayout layout) {
        return layout.singleCount() <= MOST_SINGLES && layout.cageCount() <= mostCages();
    }

    /** Of 81 cells, 36 cages for an easy puzzle and fewer for each tier above. */
    private int mostCages() {
        return (36 - 2 * Difficulty.GENERATED.indexOf(target.difficulty())) * cellCount / 81;
    }
}
