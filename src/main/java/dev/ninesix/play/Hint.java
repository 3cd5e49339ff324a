package dev.ninesix.play;

import dev.ninesix.lesson.Move;
import dev.ninesix.lesson.Step;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Message;
import dev.ninesix.model.Outcome;
import dev.ninesix.model.PencilMarks;
import dev.ninesix.model.Puzzle;
import dev.ninesix.solve.Solutions;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Help with the next move. It is empty for a solved board, and for a puzzle that has no solution.
 *
 * @param mistakes the cells to clear so that the board can be finished, in index order
 * @param noteMistakes the cells whose notes have lost the right value, in index order
 * @param steps only when there are no mistakes of either sort
 * @param nudges where to look, then what to look for
 */
public record Hint(List<Cell> mistakes, List<Cell> noteMistakes, List<Step> steps, List<Message> nudges) {
    /** Points at what is wrong first, since reasoning from it would mislead. With notes there is one step, and else a placement. */
    public static Hint of(Puzzle puzzle, Board entries, @Nullable PencilMarks notes, Budget budget) {
        Board board = entries.over(puzzle.givens());
        Board solution = Engine.completion(puzzle, entries, budget);
        if (solution == null) {
            List<Cell> mistakes = MistakeFinder.of(puzzle, entries, budget);
            Solutions own = notes == null || mistakes.isEmpty()
                    ? null
                    : Engine.solve(puzzle, 2, budget).settled();
            Board only = own == null || own.outcome() != Outcome.UNIQUE ? null : own.solution();
            return new Hint(
                    mistakes,
                    notes == null || only == null ? List.of() : notes.against(only, board),
                    List.of(),
                    List.of());
        }
        Engine engine = Engine.of(puzzle);
        if (board.isFull() || notes == null) {
            return of(board.isFull() ? Move.NONE : engine.nextPlacement(board, solution, budget));
        }
        Board noted = engine.within(board, notes, solution, budget);
        return noted == null
                ? new Hint(List.of(), notes.against(solution, board), List.of(), List.of())
                : of(engine.nextStep(board, notes, noted, budget));
    }

    private static Hint of(Move move) {
        return new Hint(List.of(), List.of(), move.steps(), move.nudges());
    }
}
