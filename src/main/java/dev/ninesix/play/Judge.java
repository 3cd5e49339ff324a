package dev.ninesix.play;

import dev.ninesix.logic.Grade;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Conflicts;
import dev.ninesix.model.Family;
import dev.ninesix.model.Outcome;
import dev.ninesix.model.Puzzle;
import dev.ninesix.solve.Solutions;

/** Judges puzzles and boards. */
public final class Judge {
    private Judge() {}

    /**
     * Counts the solutions to two, and grades a valid puzzle.
     *
     * @param open whether any legal fill wins this sudoku, as any wins a Shestoku */
    public static Verdict puzzle(Puzzle puzzle, boolean open, Budget budget) {
        Conflicts conflicts = puzzle.conflicts(puzzle.givens());
        if (!conflicts.isEmpty()) {
            return new Verdict(false, Outcome.UNSOLVABLE, null, conflicts, null);
        }
        Engine engine = Engine.of(puzzle);
        Solutions solutions = engine.count(puzzle.givens(), 2, budget).settled();
        Board solution = solutions.solution();
        boolean anyFillWins = open || puzzle.geometry().family() == Family.SHESTOKU;
        if (solution == null || (!anyFillWins && solutions.outcome() != Outcome.UNIQUE)) {
            return new Verdict(false, solutions.outcome(), null, conflicts, solution);
        }
        Grade grade = open ? null : engine.grade(solution, budget);
        return new Verdict(true, solutions.outcome(), grade, conflicts, solution);
    }

    public static BoardVerdict board(Puzzle puzzle, Board entries, Budget budget) {
        Conflicts conflicts = puzzle.conflicts(entries);
        BoardStatus status;
        if (!conflicts.isEmpty()) {
            status = BoardStatus.CONFLICTING;
        } else if (entries.over(puzzle.givens()).isFull()) {
            status = BoardStatus.SOLVED;
        } else {
            status = Completions.of(puzzle, entries, budget) == null ? BoardStatus.DEAD_END : BoardStatus.INCOMPLETE;
        }
        return new BoardVerdict(status, conflicts);
    }
}
