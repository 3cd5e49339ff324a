package dev.ninesix.library;

import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.model.Difficulty;
import org.jspecify.annotations.Nullable;

/** Which listed puzzles are wanted. A field that is null lets all through. */
public record LibraryFilter(
        @Nullable PuzzleType type,
        @Nullable Difficulty difficulty,
        @Nullable Integer size,
        @Nullable Double minMinutes,
        @Nullable Double maxMinutes) {}
