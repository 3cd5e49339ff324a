package dev.ninesix.challenge;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "What a player has solved, ranked or not.")
public record PlayerStats(
        int solved,

        @Schema(
                description =
                        "Consecutive dates with a daily solved while it was open, up to the latest. It is 0 once the next date's dailies have closed.")
        int streak,

        int longestStreak,
        List<TypeStats> byType) {

    @Schema(
            description =
                    "Of one type, size and difficulty. The times leave out pauses, and solves that used help, were started again or were too fast.")
    public record TypeStats(
            String type,
            int size,

            @Schema(description = "An open sudoku has none.") @Nullable
            String difficulty,

            int solved,

            @Schema(description = "Absent until a solve has a time that counts.") @Nullable
            Long bestMillis,

            @Nullable Long medianMillis) {}
}
