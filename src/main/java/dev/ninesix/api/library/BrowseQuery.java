package dev.ninesix.api.library;

import dev.ninesix.api.common.MinutesRange;
import dev.ninesix.api.common.PageQuery;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.library.LibraryFilter;
import dev.ninesix.model.Difficulty;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.QueryParam;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

public record BrowseQuery(
        @QueryParam("type") @Schema(examples = "classic") @Nullable
        PuzzleType type,

        @QueryParam("difficulty") @Nullable Difficulty difficulty,
        @BeanParam PageQuery page,

        @QueryParam("size") @Schema(description = "The side of a sudoku, or the number of hexagons.") @Nullable
        Integer size,

        @BeanParam MinutesRange time) {
    public LibraryFilter filter() {
        return new LibraryFilter(type, difficulty, size, time.minMinutes(), time.maxMinutes());
    }
}
