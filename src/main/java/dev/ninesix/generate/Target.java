package dev.ninesix.generate;

import dev.ninesix.logic.Grader;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Minutes;
import dev.ninesix.model.Technique;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What the solve of a finished puzzle must need, and how it must feel. */
record Target(
        Difficulty difficulty,
        @Nullable Technique technique,
        PlayTimeTarget playTime,
        int fewestGivens,
        OptionalInt mostGivens,
        boolean byItsOwnRule) {
    /** For an order that the ladder does not cover. */
    static Target of(
            Difficulty difficulty, @Nullable Technique technique, Minutes minutes, int fewestGivens, OptionalInt cap) {
        return new Target(difficulty, technique, new PlayTimeTarget(minutes, 0, 0), fewestGivens, cap, false);
    }

    /** A cap that a plain dig would meet anyway is only checked. */
    boolean isSparse(int cellCount) {
        return mostGivens.orElse(cellCount) < cellCount / 3;
    }

    boolean allows(int[] givens) {
        return mostGivens.isEmpty() || Board.of(givens).filledCount() <= mostGivens.getAsInt();
    }

    boolean needsItsTier(Grader grader, int[] givens, Budget budget) {
        return difficulty == Difficulty.EASY || grader.remaining(givens, difficulty.below(), budget) > 0;
    }

    /** A hard puzzle should have a hard step on its clues, and an expert one should need no chain. */
    boolean suitsItsRule(Grader grader, int[] givens, Budget budget) {
        return !byItsOwnRule
                || (difficulty == Difficulty.HARD
                        ? grader.techniques(givens, budget).stream()
                                .anyMatch(each -> each.tier() == Difficulty.HARD && each.needsClue())
                        : grader.techniques(givens, budget).stream()
                                .noneMatch(each -> each.slug().endsWith("chain")));
    }

    boolean usesTechnique(Grader grader, int[] givens, Budget budget) {
        return technique == null || grader.techniques(givens, budget).contains(technique);
    }

    /** The last checks, of givens that have the tier and the time. With no given to spare a puzzle leans on its lines anyway, so only one that is aimed at a time is asked to show it. */
    boolean accepts(Draft draft, Grader grader, int[] givens, Budget budget) {
        return usesTechnique(grader, givens, budget)
                && !draft.hasFilledClue(givens)
                && (playTime.equals(PlayTimeTarget.ANY) || Necessity.usesItsClues(draft, grader, givens, budget))
                && Necessity.holds(draft, Board.of(givens), budget);
    }
}
