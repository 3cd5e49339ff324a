package dev.ninesix.api.challenge;

import dev.ninesix.api.request.Inputs;
import dev.ninesix.document.Field;
import dev.ninesix.model.Board;
import dev.ninesix.model.Geometry;
import dev.ninesix.model.Puzzle;
import java.util.Collections;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "How far a player has got. An attempt can be sent back as it came: its other fields are ignored.")
record ProgressRequest(
        @Schema(description = AttemptResponse.BOARD, type = SchemaType.ARRAY, implementation = Integer.class) @Nullable
        Board board,

        @Schema(description = AttemptResponse.NOTES + " An empty array clears them all.") @Nullable
        List<List<Integer>> notes) {

    private static final List<String> FIELDS =
            List.of("board", "notes", "startedAt", "serverTime", "floorMillis", "result");

    static ProgressRequest read(byte[] json, Puzzle puzzle, Inputs inputs) {
        Field body = Field.parse(json).object(FIELDS);
        Field board = body.get("board");
        return new ProgressRequest(
                board.isBlank() ? null : inputs.board(board, puzzle),
                body.get("notes").optional(notes -> notes(notes, puzzle.geometry())));
    }

    private static List<List<Integer>> notes(Field notes, Geometry geometry) {
        List<Field> cells = notes.items();
        if (cells.isEmpty()) {
            return Collections.nCopies(geometry.cellCount(), List.of());
        }
        if (cells.size() != geometry.cellCount()) {
            throw notes.meaningless("notes has an array for each of the " + geometry.cellCount()
                    + " cells, but there are " + cells.size());
        }
        return cells.stream()
                .map(cell -> cell.items().stream()
                        .map(mark -> mark.integer(1, geometry.highestEntry()))
                        .distinct()
                        .toList())
                .toList();
    }
}
