package dev.ninesix.api.library;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.ninesix.api.common.RequestChecks;
import dev.ninesix.document.PuzzleInput;
import dev.ninesix.model.Puzzle;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "A puzzle that a person has set.")
public record SetterRequest(
        @Schema(implementation = PuzzleInput.class) @JsonProperty(required = true)
        Puzzle puzzle,

        @Schema(maxLength = LONGEST_CREDIT) @Nullable String title,
        @Schema(maxLength = LONGEST_CREDIT) @Nullable String author,

        @Schema(
                description =
                        "False keeps a new puzzle out of GET /puzzles, so that only those with its id see it. A stored one stays as it is, unless this is true.")
        @Nullable
        Boolean listed) {
    private static final int LONGEST_CREDIT = 200;

    public SetterRequest {
        RequestChecks.legible("title", title, LONGEST_CREDIT);
        RequestChecks.legible("author", author, LONGEST_CREDIT);
    }
}
