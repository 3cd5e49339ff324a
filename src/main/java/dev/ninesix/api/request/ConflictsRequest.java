package dev.ninesix.api.request;

import dev.ninesix.document.PuzzleInput;
import dev.ninesix.model.Puzzle;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A missing board is refused once the puzzle is known, since a missing puzzle is the greater fault. */
@RegisterForReflection
@Schema(description = PuzzleRequest.EITHER)
public record ConflictsRequest(
        @Schema(implementation = PuzzleInput.class) @Nullable
        Puzzle puzzle,

        @Schema(description = ID) @Nullable String puzzleId,

        @Schema(description = BOARD, implementation = int[].class, required = true) @Nullable
        Entries board,

        @Schema(description = Feedback.DESCRIPTION) @Nullable
        Feedback feedback)
        implements PuzzleRequest {}
