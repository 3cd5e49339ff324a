package dev.ninesix.generate;

import dev.ninesix.model.Board;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Symmetry;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a finished draft must be.
 *
 * @param difficulty if absent, a draft that meets the rest as it is stays so, and any other becomes medium if it can
 * @param maxGivens counts the draft's own too
 * @param fillSums whether each cage with no total gets one
 */
public record FinishGoal(
        @Nullable Difficulty difficulty,
        Symmetry symmetry,
        @Nullable Integer maxGivens,
        Minutes minutes,
        boolean fillSums) {
    public static FinishGoal of(@Nullable Difficulty difficulty, Symmetry symmetry) {
        return new FinishGoal(difficulty, symmetry, null, Minutes.ANY, false);
    }

    boolean allows(Board givens) {
        return maxGivens == null || givens.filledCount() <= maxGivens;
    }

    boolean isMetBy(Generated made) {
        return allows(made.puzzle().givens())
                && minutes.contains(Objects.requireNonNull(made.grade()).minutes());
    }
}
