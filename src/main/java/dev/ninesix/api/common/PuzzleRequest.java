package dev.ninesix.api.common;

import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.model.Puzzle;
import org.jspecify.annotations.Nullable;

/** A request that names a puzzle, and may say how far a player has got with it. */
public interface PuzzleRequest {
    String EITHER = "Send either `puzzle` or `puzzleId`.";
    String ID = "The `id` of a stored puzzle.";
    String BOARD = PuzzleDocument.CELLS + " An empty cell that has a given counts as holding it.";

    @Nullable
    Puzzle puzzle();

    default @Nullable String puzzleId() {
        return null;
    }

    default @Nullable SentBoard board() {
        return null;
    }
}
