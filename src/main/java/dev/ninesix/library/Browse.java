package dev.ninesix.library;

import dev.ninesix.model.Difficulty;
import dev.ninesix.model.PuzzleType;
import org.jspecify.annotations.Nullable;

/** One page's worth of a question about the listed puzzles. A filter that is null lets all through. */
public record Browse(
        @Nullable PuzzleType type,
        @Nullable Difficulty difficulty,
        @Nullable Cursor after,
        int limit) {}
