package dev.ninesix.api.challenge;

import com.fasterxml.jackson.annotation.JsonRawValue;
import dev.ninesix.challenge.Attempt;
import dev.ninesix.challenge.AttemptResult;
import dev.ninesix.challenge.AttemptService;
import dev.ninesix.challenge.AttemptStatus;
import dev.ninesix.challenge.Stopwatch;
import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.model.Puzzle;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(name = "Attempt", description = "A player's try at a puzzle.")
public record AttemptResponse(
        Instant startedAt,

        @Schema(description = "Now, by the clock that times the attempt. Count on from this, not from the device's.")
        Instant serverTime,

        @Schema(description = "The shortest time that is ranked.")
        long floorMillis,

        @Schema(description = PuzzleDocument.CELLS + " The givens, until a board is saved.")
        List<Integer> board,

        @Schema(description = NOTES) List<List<Integer>> notes,

        @Schema(description = "Of the first solve. A replay leaves it as it is.") @Nullable
        AttemptResult result,

        @Schema(description = AttemptStatus.KNOWN) String status,
        @Schema(description = Stopwatch.ACTIVE) long activeMillis,

        @Schema(description = STATE, type = SchemaType.OBJECT, implementation = Object.class) @JsonRawValue @Nullable
        String state,

        @Schema(description = "Why it is not ranked, as soon as that is known. More may be added.") @Nullable
        String unrankedReason) {
    static final String STATE = "Any JSON object of up to 16 KiB, for what the app keeps: undo, colours and the like.";

    static final String NOTES = "The pencil marks: an array for each cell, as `candidates` gives them.";

    static AttemptResponse of(AttemptService.AttemptView view, Puzzle puzzle, Instant now, Duration floor) {
        Attempt attempt = view.attempt();
        return new AttemptResponse(
                attempt.currentWatch().startedAt(),
                now.truncatedTo(ChronoUnit.MILLIS),
                floor.toMillis(),
                attempt.boardOn(puzzle),
                attempt.notesOn(puzzle),
                attempt.result(),
                attempt.currentWatch().status().slug(),
                attempt.currentWatch().activeMillis(now),
                attempt.state(),
                view.unrankedReason());
    }
}
