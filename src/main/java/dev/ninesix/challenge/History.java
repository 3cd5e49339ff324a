package dev.ninesix.challenge;

import java.time.Instant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "A page of a player's attempts, the latest start first.")
public record History(
        List<HistoryItem> items,

        @Schema(description = "Absent on the last page.") @Nullable
        String nextCursor) {

    @Schema(description = "One attempt, without its board.")
    public record HistoryItem(
            String puzzleId,
            String type,
            int size,

            @Schema(description = "An open sudoku has none.") @Nullable
            String difficulty,

            @Schema(description = AttemptStatus.KNOWN) String status,
            Instant startedAt,
            @Schema(description = Stopwatch.ACTIVE) long activeMillis,
            @Nullable ChallengeWindow challenge) {}
}
