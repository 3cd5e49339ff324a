package dev.ninesix.library;

import dev.ninesix.logic.Grade;
import dev.ninesix.model.Technique;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A grade as it was given. It holds names, so a row outlives any change to the grader. */
public record StoredGrade(
        @Schema(description = "An open puzzle has no grade.")
        String difficulty,

        @Schema(description = "The hardest step, on Sudoku Explainer's scale. A Shestoku has none.") @Nullable
        Double rating,

        @Schema(description = "The work of the whole solve. Sort by difficulty, then by this.")
        double effort,

        @Schema(description = "The predicted time of a casual player, to one decimal place.") @Nullable
        Double minutes,

        List<String> techniques) {
    public static @Nullable StoredGrade of(@Nullable Grade grade) {
        return grade == null
                ? null
                : new StoredGrade(
                        grade.difficulty().slug(),
                        grade.rating(),
                        grade.effort(),
                        grade.minutes(),
                        grade.techniques().stream().map(Technique::slug).toList());
    }
}
