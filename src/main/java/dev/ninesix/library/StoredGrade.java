package dev.ninesix.library;

import dev.ninesix.logic.Grade;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Technique;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A grade as it was given. The techniques are names, so a row outlives any change to the grader. */
public record StoredGrade(Difficulty difficulty, @Nullable Double rating, double effort, List<String> techniques) {
    public StoredGrade {
        techniques = List.copyOf(techniques);
    }

    public static StoredGrade of(Grade grade) {
        return new StoredGrade(
                grade.difficulty(),
                grade.rating(),
                grade.effort(),
                grade.techniques().stream().map(Technique::slug).toList());
    }
}
