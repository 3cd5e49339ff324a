package dev.ninesix.api.challenge;

import dev.ninesix.challenge.Attempt;
import dev.ninesix.challenge.AttemptResult;
import dev.ninesix.challenge.AttemptStatus;
import dev.ninesix.challenge.Stopwatch;
import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.model.Puzzle;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@Schema(name = "Attempt", description = "A player's one try at a puzzle.")
public record AttemptResponse(
        Instant startedAt,

        @Schema(description = "Now, by the clock that times the attempt. Count on from this, not from the device's.")
        Instant serverTime,

        @Schema(description = "The shortest time that is ranked.")
        long floorMillis,

        @Schema(description = PuzzleDocument.CELLS + " The givens, until a board is saved.")
        List<Integer> board,

        @Schema(description = NOTES) List<List<Integer>> notes,
        @Nullable AttemptResult result,
        @Schema(description = AttemptStatus.KNOWN) String status,
        @Schema(description = Stopwatch.ACTIVE) long activeMillis) {

    static final String NOTES = "The pencil marks: an array for each cell, as `candidates` gives them.";

    static AttemptResponse of(Attempt attempt, Puzzle puzzle, Instant now, Duration floor) {
        return new AttemptResponse(
                attempt.watch().startedAt(),
                now.truncatedTo(ChronoUnit.MILLIS),
                floor.toMillis(),
                attempt.boardOn(puzzle),
                attempt.notesOn(puzzle),
                attempt.result(),
                attempt.watch().status().slug(),
                attempt.watch().activeMillis(now));
    }
}
