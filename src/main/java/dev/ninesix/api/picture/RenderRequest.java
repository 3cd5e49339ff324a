package dev.ninesix.api.picture;

import dev.ninesix.api.common.Feedback;
import dev.ninesix.api.common.PuzzleRequest;
import dev.ninesix.api.common.SentBoard;
import dev.ninesix.api.common.SentNotes;
import dev.ninesix.document.PuzzleInput;
import dev.ninesix.model.Puzzle;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@Schema(description = PuzzleRequest.EITHER)
public record RenderRequest(
        @Schema(implementation = PuzzleInput.class) @Nullable
        Puzzle puzzle,

        @Schema(description = ID) @Nullable String puzzleId,

        @Schema(description = BOARD, implementation = int[].class) @Nullable
        SentBoard board,

        @Schema(description = Feedback.DESCRIPTION) @Nullable
        Feedback feedback,

        @Schema(
                description = "Pencil marks to draw: an array for each cell, as an attempt saves them.",
                implementation = int[][].class)
        @Nullable
        SentNotes notes)
        implements PuzzleRequest {}
