package dev.ninesix.play;

import dev.ninesix.logic.Lessons;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.HexBoard;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.network.Network;
import dev.ninesix.play.hex.HexLessons;
import java.util.List;

/** Points at wrong entries first, since reasoning from one would mislead, and otherwise at the next placement. */
public final class Hints {
    private Hints() {}

    public static Hint of(Puzzle puzzle, Board entries, Budget budget) {
        Board solution = Completions.of(puzzle, entries, budget);
        if (solution == null) {
            return new Hint(Mistakes.of(puzzle, entries, budget), List.of());
        }
        Board board = entries.over(puzzle.givens());
        return new Hint(
                List.of(),
                switch (puzzle.geometry()) {
                    case HexBoard unused -> HexLessons.nextSteps(puzzle, board, budget);
                    case SquareGrid unused ->
                        new Lessons(Network.of(puzzle)).nextSteps(board.toArray(), solution.toArray(), budget);
                });
    }
}
