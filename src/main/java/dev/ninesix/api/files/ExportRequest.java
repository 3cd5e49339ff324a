package dev.ninesix.api.files;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.ninesix.api.common.PuzzleRequest;
import dev.ninesix.api.common.RequestChecks;
import dev.ninesix.api.common.SentBoard;
import dev.ninesix.document.PuzzleInput;
import dev.ninesix.model.Puzzle;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@Schema(description = "A draft, with what its file should say of it.")
public record ExportRequest(
        @Schema(implementation = PuzzleInput.class) @JsonProperty(required = true)
        Puzzle puzzle,

        @Schema(maxLength = LONGEST_CREDIT) @Nullable String title,

        @Schema(maxLength = LONGEST_CREDIT) @Nullable String author,

        @Schema(
                description = "Your own words, in place of the rules that are made from the clues.",
                maxLength = LONGEST_RULES)
        @Nullable
        String rules)
        implements PuzzleRequest {
    private static final int LONGEST_CREDIT = 200;
    private static final int LONGEST_RULES = 5000;

    public ExportRequest {
        RequestChecks.legible("title", title, LONGEST_CREDIT);
        RequestChecks.legible("author", author, LONGEST_CREDIT);
        RequestChecks.legible("rules", rules, LONGEST_RULES);
    }

    @Override
    public @Nullable String puzzleId() {
        return null;
    }

    @Override
    public @Nullable SentBoard board() {
        return null;
    }
}
