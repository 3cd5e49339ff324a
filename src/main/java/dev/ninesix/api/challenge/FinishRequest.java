package dev.ninesix.api.challenge;

import dev.ninesix.api.request.Inputs;
import dev.ninesix.document.Field;
import dev.ninesix.model.Board;
import dev.ninesix.model.Puzzle;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "A board to hand in.")
record FinishRequest(
        @Schema(description = AttemptResponse.BOARD, type = SchemaType.ARRAY, implementation = Integer.class)
        Board board) {

    static FinishRequest read(byte[] json, Puzzle puzzle, Inputs inputs) {
        return new FinishRequest(
                inputs.board(Field.parse(json).object(List.of("board")).get("board"), puzzle));
    }
}
