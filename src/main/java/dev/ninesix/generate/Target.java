package dev.ninesix.generate;

import dev.ninesix.logic.Grader;
import dev.ninesix.logic.Technique;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Difficulty;
import org.jspecify.annotations.Nullable;

/** What the solve of a finished puzzle must need. */
record Target(Difficulty difficulty, @Nullable Technique technique) {
    /** The tier that must not be enough; null for the lowest. */
    @Nullable
    Difficulty below() {
        return difficulty == Difficulty.EASY
                ? null
                : Difficulty.GENERATED.get(Difficulty.GENERATED.indexOf(difficulty) - 1);
    }

    /** For a puzzle that this tier is known to finish. */
    boolean isMet(Grader grader, int[] givens, Budget budget) {
        Difficulty below = below();
        return (below == null || grader.remaining(givens, below, budget) > 0)
                && (technique == null || grader.techniques(givens, budget).contains(technique));
    }
}
