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

/** Solves a board step by step, in words. */
public final class Walkthroughs {
    private Walkthroughs() {}

    public static Walkthrough of(Puzzle puzzle, Board entries, Budget budget) {
        Board solution = Completions.of(puzzle, entries, budget);
        if (solution == null) {
            return new Walkthrough(false, List.of());
        }
        Board board = entries.over(puzzle.givens());
        return new Walkthrough(
                true,
                switch (puzzle.geometry()) {
                    case HexBoard unused -> HexLessons.walkthrough(puzzle, board, budget);
                    case SquareGrid unused ->
                        new Lessons(Network.of(puzzle)).walkthrough(board.toArray(), solution.toArray(), budget);
                });
    }
}
