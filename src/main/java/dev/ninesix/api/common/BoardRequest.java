package dev.ninesix.api.common;

import dev.ninesix.document.PuzzleInput;
import dev.ninesix.model.Fault;
import dev.ninesix.model.PencilMarks;
import dev.ninesix.model.Puzzle;
import dev.ninesix.play.CandidateMode;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = PuzzleRequest.EITHER)
public record BoardRequest(
        @Schema(implementation = PuzzleInput.class) @Nullable
        Puzzle puzzle,

        @Schema(description = ID) @Nullable String puzzleId,

        @Schema(description = BOARD, implementation = int[].class) @Nullable
        SentBoard board,

        @Schema(
                description =
                        "For a hint or a walkthrough: the player's pencil marks, an array for each cell. An empty one means that nothing is noted there.",
                implementation = int[][].class)
        @Nullable
        SentNotes notes,

        @Schema(description = "For candidates: how much reasoning goes into them. The default is `conflicts`.")
        @Nullable
        CandidateMode mode)
        implements PuzzleRequest {
    // Generated clients know this one name for four operations, so each refuses the fields that are not its own.

    public BoardRequest withoutNotes() {
        if (notes != null) {
            throw Fault.UNREADABLE_REQUEST.at("/notes", "only a hint and a walkthrough take notes");
        }
        return this;
    }

    public BoardRequest withoutMode() {
        if (mode != null) {
            throw Fault.UNREADABLE_REQUEST.at("/mode", "only candidates takes a mode");
        }
        return this;
    }

    public @Nullable PencilMarks notesOn(Puzzle subject) {
        return notes == null ? null : notes.toReasonFrom(subject.geometry());
    }
}
