package dev.ninesix.api.challenge;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.ninesix.api.common.SentBoard;
import dev.ninesix.api.common.SentNotes;
import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.model.Board;
import dev.ninesix.model.Geometry;
import dev.ninesix.model.Puzzle;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@JsonIgnoreProperties({"startedAt", "serverTime", "floorMillis", "result", "status", "activeMillis"})
@Schema(description = "How far a player has got. An attempt can be sent back as it came: its other fields are ignored.")
public record ProgressRequest(
        @Schema(description = PuzzleDocument.CELLS, implementation = int[].class) @Nullable
        SentBoard board,

        @Schema(
                description = AttemptResponse.NOTES + " An empty array clears them all.",
                implementation = int[][].class)
        @Nullable
        SentNotes notes) {
    @Nullable
    Board boardOn(Puzzle puzzle) {
        return board == null || board.field().isBlank() ? null : board.on(puzzle);
    }

    @Nullable
    List<List<Integer>> notesOn(Geometry geometry) {
        return notes == null ? null : notes.on(geometry);
    }
}
