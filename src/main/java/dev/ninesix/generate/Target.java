package dev.ninesix.generate;

import dev.ninesix.logic.Grader;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Technique;
import org.jspecify.annotations.Nullable;

/** What the solve of a finished puzzle must need, and how it must feel. */
record Target(Difficulty difficulty, @Nullable Technique technique, PlayTimeTarget playTime) {

    /** Whether the puzzle is hard enough: the tier below does not finish it, and the technique is used. */
    boolean isMet(Grader grader, int[] givens, Budget budget) {
        return needsItsTier(grader, givens, budget) && usesTechnique(grader, givens, budget);
    }

    boolean needsItsTier(Grader grader, int[] givens, Budget budget) {
        return difficulty == Difficulty.EASY || grader.remaining(givens, below(), budget) > 0;
    }

    boolean usesTechnique(Grader grader, int[] givens, Budget budget) {
        return technique == null || grader.techniques(givens, budget).contains(technique);
    }

    @SuppressWarnings("EnumOrdinal") // The tiers are declared in order.
    private Difficulty below() {
        return Difficulty.values()[difficulty.ordinal() - 1];
    }
}
