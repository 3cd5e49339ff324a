package dev.ninesix.api.common;

import dev.ninesix.model.Puzzle;
import org.jspecify.annotations.Nullable;

/** A request that names a puzzle, and may say how far a player has got with it. */
public interface PuzzleRequest {
    @Nullable
    Puzzle puzzle();

    default @Nullable String puzzleId() {
        return null;
    }

    default @Nullable SentBoard board() {
        return null;
    }

    record SubjectRequest(@Nullable Puzzle puzzle, @Nullable String puzzleId) implements PuzzleRequest {}
}
