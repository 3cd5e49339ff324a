package dev.ninesix.api.solving;

import dev.ninesix.api.common.PuzzleRequest;
import dev.ninesix.api.common.RequestChecks;
import dev.ninesix.api.common.SentBoard;
import dev.ninesix.document.PuzzleInput;
import dev.ninesix.model.Puzzle;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = PuzzleRequest.EITHER)
public record SolveRequest(
        @Schema(implementation = PuzzleInput.class) @Nullable
        Puzzle puzzle,

        @Schema(description = ID) @Nullable String puzzleId,

        @Schema(description = BOARD, implementation = int[].class) @Nullable
        SentBoard board,

        @Schema(
                description = "Solutions are counted up to this. The default is 2.",
                minimum = "" + LOWEST_LIMIT,
                maximum = "" + HIGHEST_LIMIT)
        @Nullable
        Integer countLimit)
        implements PuzzleRequest {
    private static final int LOWEST_LIMIT = 2;
    private static final int HIGHEST_LIMIT = 100_000;

    public SolveRequest {
        RequestChecks.range("countLimit", countLimit, LOWEST_LIMIT, HIGHEST_LIMIT);
    }

    public int mostCounted() {
        return Objects.requireNonNullElse(countLimit, LOWEST_LIMIT);
    }
}
