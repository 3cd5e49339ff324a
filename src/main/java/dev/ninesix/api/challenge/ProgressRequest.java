package dev.ninesix.api.challenge;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.ninesix.api.common.SentBoard;
import dev.ninesix.api.common.SentNotes;
import dev.ninesix.challenge.Attempt;
import dev.ninesix.document.Field;
import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.model.Puzzle;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@JsonIgnoreProperties({"startedAt", "serverTime", "floorMillis", "result", "status", "activeMillis", "unrankedReason"})
@Schema(description = "How far a player has got. An attempt can be sent back as it came: its other fields are ignored.")
public record ProgressRequest(
        @Schema(description = PuzzleDocument.CELLS, implementation = int[].class) @Nullable
        SentBoard board,

        @Schema(
                description = AttemptResponse.NOTES + " An empty array clears them all.",
                implementation = int[][].class)
        @Nullable
        SentNotes notes,

        @Schema(description = AttemptResponse.STATE, type = SchemaType.OBJECT, implementation = Object.class) @Nullable
        Field state) {
    private static final int MOST_STATE_BYTES = 16 * 1024;

    /** Half of a surrogate pair is legal in JSON, but UTF-8 holds it only as an escape. */
    private static final Pattern HALF_PAIR = Pattern.compile("\\p{Cs}");

    Attempt.Progress on(Puzzle puzzle) {
        return new Attempt.Progress(
                board == null || board.field().isBlank() ? null : board.on(puzzle),
                notes == null ? null : notes.on(puzzle.geometry()),
                state == null ? null : json(state));
    }

    private static String json(Field state) {
        String json = HALF_PAIR
                .matcher(state.json())
                .replaceAll(half -> "\\\\u" + Integer.toHexString(half.group().charAt(0)));
        state.expect(json.startsWith("{"), "an object");
        int bytes = json.getBytes(StandardCharsets.UTF_8).length;
        if (bytes > MOST_STATE_BYTES) {
            throw state.tooLarge("state may have " + MOST_STATE_BYTES + " bytes, but it has " + bytes);
        }
        return json;
    }
}
