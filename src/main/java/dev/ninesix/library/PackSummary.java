package dev.ninesix.library;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@Schema(description = "Enough of a pack for a menu of its levels.")
public record PackSummary(
        String id,
        String title,
        Instant createdAt,
        @Schema(description = "In the order of play.") List<LevelSummary> puzzles) {
    @RegisterForReflection
    @Schema(description = "A puzzle without its board.")
    public record LevelSummary(
            String id,
            String type,
            int size,
            @Nullable String difficulty,
            @Nullable Double minutes) {}
}
