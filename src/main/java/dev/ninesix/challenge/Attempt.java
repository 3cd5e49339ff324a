package dev.ninesix.challenge;

import dev.ninesix.model.Board;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A player's one try at a puzzle.
 *
 * @param board the givens, until a board is saved
 * @param notes the pencil marks of each cell
 * @param result absent until it is solved
 */
public record Attempt(
        Stopwatch watch,
        Board board,
        List<List<Integer>> notes,
        @Nullable Result result) {}
