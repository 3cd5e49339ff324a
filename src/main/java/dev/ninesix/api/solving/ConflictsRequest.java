package dev.ninesix.api.solving;

import dev.ninesix.api.common.Feedback;
import dev.ninesix.api.common.PuzzleRequest;
import dev.ninesix.api.common.SentBoard;
import dev.ninesix.document.PuzzleInput;
import dev.ninesix.model.Puzzle;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A missing board is refused once the puzzle is known, since a missing puzzle is the greater fault. */
@Schema(description = PuzzleRequest.EITHER)
public record ConflictsRequest(
        @Schema(implementation = PuzzleInput.class) @Nullable
        Puzzle puzzle,

        @Schema(description = ID) @Nullable String puzzleId,

        @Schema(description = BOARD, implementation = int[].class, required = true) @Nullable
        SentBoard board,

        @Schema(description = Feedback.DESCRIPTION) @Nullable
        Feedback feedback)
        implements PuzzleRequest {}
