package dev.ninesix.play;

import dev.ninesix.lesson.Move;
import dev.ninesix.lesson.Step;
import dev.ninesix.logic.Grade;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.PencilMarks;
import dev.ninesix.model.Puzzle;
import dev.ninesix.network.Network;
import dev.ninesix.solve.Solutions;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Solves, grades and teaches one puzzle, so that callers need not ask whether it is a sudoku or a Shestoku. */
public sealed interface Engine permits SudokuEngine, ShestokuEngine {
    static Engine of(Puzzle puzzle) {
        return switch (puzzle.geometry().family()) {
            case SUDOKU -> new SudokuEngine(puzzle, Network.of(puzzle));
            case SHESTOKU -> new ShestokuEngine(puzzle);
        };
    }

    /** With only the constraints at these indexes in force. A mark that is not still lifts a negative rule. */
    static Engine enforcing(Puzzle puzzle, IntPredicate kept) {
        return switch (puzzle.geometry().family()) {
            case SUDOKU -> new SudokuEngine(puzzle, Network.of(puzzle, kept));
            case SHESTOKU -> new ShestokuEngine(puzzle.keeping(kept));
        };
    }

    /** Counts solutions up to the limit, which must be at least 2 for the outcome to tell unique from multiple. */
    static Solutions solve(Puzzle puzzle, int countLimit, Budget budget) {
        return of(puzzle).count(puzzle.givens(), countLimit, budget);
    }

    /** A solution that keeps the entries; null when there is none. Giving up is an error here, and no outcome. */
    static @Nullable Board completion(Puzzle puzzle, Board entries, Budget budget) {
        return puzzle.conflicts(entries).isEmpty()
                ? solve(puzzle.withGivens(entries.over(puzzle.givens())), 1, budget)
                        .settled()
                        .solution()
                : null;
    }

    /** A solution of the board that stays within the notes, which is the known one if that does; null for none. */
    default @Nullable Board within(Board board, PencilMarks notes, Board known, Budget budget) {
        return notes.against(known, board).isEmpty() ? known : complete(board, notes, budget);
    }

    /** From these givens in place of the puzzle's own. */
    Solutions count(Board givens, int limit, Budget budget);

    /** Of a valid puzzle. */
    Grade grade(Board solution, Budget budget);

    /** A solution that keeps a board, givens included, and stays within the notes; null when there is none. */
    @Nullable
    Board complete(Board board, PencilMarks notes, Budget budget);

    /** For each cell, the values that the easy tier's eliminations leave. */
    List<List<Integer>> atSight(Board board, Budget budget);

    /** The shortest way that is found from a board that is not full to one placement. */
    Move nextPlacement(Board board, Board solution, Budget budget);

    /** The easiest step that the notes do not show yet, on a board that is not full. */
    Move nextStep(Board board, PencilMarks notes, Board solution, Budget budget);

    /** From the board to a full one. Here and above the solution keeps the notes, and is read only where logic stalls. */
    List<Step> walkthrough(Board board, PencilMarks notes, Board solution, Budget budget);
}
