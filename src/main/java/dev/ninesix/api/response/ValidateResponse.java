package dev.ninesix.api.response;

import dev.ninesix.library.StoredGrade;
import dev.ninesix.library.StoredPuzzle;
import dev.ninesix.logic.Grade;
import dev.ninesix.model.Geometry;
import dev.ninesix.model.Outcome;
import dev.ninesix.play.BoardStatus;
import dev.ninesix.play.BoardVerdict;
import dev.ninesix.play.Verdict;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@Schema(description = "The verdict on a puzzle (`outcome` and its grade), or on a board (`status`).")
public record ValidateResponse(
        @Schema(
                description =
                        "A puzzle has exactly one solution, or at least one if it is a Shestoku or a stored open puzzle. A board is solved or can still be finished.")
        boolean valid,

        @Nullable String outcome,
        @Nullable String status,
        @Nullable String difficulty,

        @Schema(description = StoredPuzzleResponse.RATING) @Nullable
        Double rating,

        @Schema(description = StoredPuzzleResponse.EFFORT) @Nullable
        Double effort,

        @Nullable List<String> techniques,
        List<ConflictResponse> conflicts,

        @Schema(description = ConflictResponse.TRUNCATED) @Nullable
        Boolean truncated) {

    public static ValidateResponse of(Verdict verdict, Geometry geometry) {
        Grade grade = verdict.grade();
        List<ConflictResponse> conflicts = ConflictResponse.of(verdict.conflicts(), geometry);
        return ofPuzzle(
                verdict.valid(),
                verdict.outcome(),
                grade == null ? null : StoredGrade.of(grade),
                conflicts,
                ConflictResponse.truncated(verdict.conflicts()));
    }

    /** The verdict that was reached before the puzzle was stored. */
    public static ValidateResponse ofUnique(StoredPuzzle stored) {
        return ofPuzzle(true, Outcome.UNIQUE, stored.grade(), List.of(), null);
    }

    public static ValidateResponse of(BoardVerdict verdict, Geometry geometry) {
        BoardStatus status = verdict.status();
        return new ValidateResponse(
                status.isValid(),
                null,
                status.slug(),
                null,
                null,
                null,
                null,
                ConflictResponse.of(verdict.conflicts(), geometry),
                ConflictResponse.truncated(verdict.conflicts()));
    }

    private static ValidateResponse ofPuzzle(
            boolean valid,
            Outcome outcome,
            @Nullable StoredGrade grade,
            List<ConflictResponse> conflicts,
            @Nullable Boolean truncated) {
        return new ValidateResponse(
                valid,
                outcome.slug(),
                null,
                grade == null ? null : grade.difficulty().slug(),
                grade == null ? null : grade.rating(),
                grade == null ? null : grade.effort(),
                grade == null ? null : grade.techniques(),
                conflicts,
                truncated);
    }
}
