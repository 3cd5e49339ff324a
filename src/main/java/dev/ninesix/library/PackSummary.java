package dev.ninesix.library;

import java.time.Instant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "Enough of a pack for a menu of its levels.")
public record PackSummary(
        String id,
        String title,
        Instant createdAt,
        @Schema(description = "In the order of play.") List<LevelSummary> puzzles) {
    @Schema(description = "A puzzle without its board.")
    public record LevelSummary(
            String id,
            String type,
            int size,
            @Nullable String difficulty,
            @Nullable Double minutes) {}
}
