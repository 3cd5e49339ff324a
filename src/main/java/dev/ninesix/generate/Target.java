package dev.ninesix.generate;

import dev.ninesix.logic.Grader;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Technique;
import org.jspecify.annotations.Nullable;

/** What the solve of a finished puzzle must need. */
record Target(Difficulty difficulty, @Nullable Technique technique) {
    /** Whether the puzzle is hard enough: the tier below does not finish it, and the technique is used. */
    boolean isMet(Grader grader, int[] givens, Budget budget) {
        return (difficulty == Difficulty.EASY || grader.remaining(givens, below(), budget) > 0)
                && usesTechnique(grader, givens, budget);
    }

    boolean usesTechnique(Grader grader, int[] givens, Budget budget) {
        return technique == null || grader.techniques(givens, budget).contains(technique);
    }

    private Difficulty below() {
        return Difficulty.GENERATED.get(Difficulty.GENERATED.indexOf(difficulty) - 1);
    }
}
