package dev.ninesix.api.library;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.ninesix.api.common.MinutesRange;
import dev.ninesix.api.common.PageSize;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.library.Browse;
import dev.ninesix.library.Cursor;
import dev.ninesix.model.Difficulty;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
public record BrowseQuery(
        @Schema(examples = "classic") @Nullable PuzzleType type,
        @Nullable Difficulty difficulty,
        @JsonUnwrapped PageSize page,

        @Schema(description = PageSize.CURSOR, implementation = String.class) @Nullable
        Cursor cursor,

        @Schema(description = "The side of a sudoku, or the number of hexagons.") @Nullable
        Integer size,

        @JsonUnwrapped MinutesRange time) {
    public Browse browse() {
        return new Browse(type, difficulty, size, time.minMinutes(), time.maxMinutes(), cursor, page.items());
    }
}
