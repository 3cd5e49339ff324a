package dev.ninesix.challenge;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "Ranked times, fastest first. `me` is there when the caller has one, on whichever page.")
public record Leaderboard(
        List<LeaderboardItem> items,

        @Schema(description = "Send it as `cursor` for the next page. The last page has none.") @Nullable
        String nextCursor,

        @Nullable LeaderboardItem me,

        @Schema(description = "How many times the whole leaderboard has.")
        int total) {
    @Schema(description = "One player's time. Ranks run from 1, and none is shared.")
    public record LeaderboardItem(
            int rank,
            String playerId,

            @Schema(description = "As the player typed it: escape it before showing it.")
            String name,

            long elapsedMillis) {}
}
