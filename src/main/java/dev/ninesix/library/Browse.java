package dev.ninesix.library;

import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.model.Difficulty;
import org.jspecify.annotations.Nullable;

/** One page's worth of a question about the listed puzzles. A filter that is null lets all through. */
public record Browse(
        @Nullable PuzzleType type,
        @Nullable Difficulty difficulty,
        @Nullable Integer size,
        @Nullable Double minMinutes,
        @Nullable Double maxMinutes,
        @Nullable Cursor after,
        int limit) {}
