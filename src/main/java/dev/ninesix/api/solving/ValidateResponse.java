package dev.ninesix.api.solving;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.ninesix.language.Language;
import dev.ninesix.library.StoredGrade;
import dev.ninesix.library.StoredPuzzle;
import dev.ninesix.model.Geometry;
import dev.ninesix.model.Outcome;
import dev.ninesix.play.Clash;
import dev.ninesix.play.Verdict;
import org.jspecify.annotations.Nullable;

public record ValidateResponse(
        boolean valid,
        @Nullable String outcome,
        @Nullable String status,
        @JsonUnwrapped @Nullable StoredGrade grade,
        @JsonUnwrapped ConflictResponse.Listed broken,
        AnalysisResponse.@Nullable ClashResponse clash) {
    public static ValidateResponse of(Verdict verdict, @Nullable Clash clash, Geometry geometry, Language language) {
        var broken = ConflictResponse.Listed.of(verdict.conflicts(), geometry, language);
        var cause = AnalysisResponse.ClashResponse.of(clash, geometry, language);
        String outcome = verdict.outcome().slug();
        return new ValidateResponse(verdict.valid(), outcome, null, StoredGrade.of(verdict.grade()), broken, cause);
    }

    /** The verdict that was reached before the puzzle was stored. */
    public static ValidateResponse ofUnique(StoredPuzzle stored) {
        return new ValidateResponse(
                true, Outcome.UNIQUE.slug(), null, stored.grade(), ConflictResponse.Listed.NONE, null);
    }
}
