package dev.ninesix.api.common;

import dev.ninesix.document.PuzzleInput;
import dev.ninesix.model.Puzzle;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = PuzzleRequest.EITHER)
public record SubjectRequest(
        @Schema(implementation = PuzzleInput.class) @Nullable
        Puzzle puzzle,

        @Schema(description = ID) @Nullable String puzzleId)
        implements PuzzleRequest {
    @Override
    public @Nullable SentBoard board() {
        return null;
    }
}
