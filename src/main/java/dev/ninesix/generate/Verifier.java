package dev.ninesix.generate;

import dev.ninesix.logic.Grade;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Outcome;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SearchLimitException;
import dev.ninesix.model.Technique;
import dev.ninesix.play.Engine;
import dev.ninesix.solve.Solutions;

/**
 * The last word on a generated puzzle, from the puzzle alone: the solver counts its solutions, the rules check the one
 * found, and the grader names its difficulty. A failure here is a fault in a generator, and is never passed off.
 */
final class Verifier {
    private Verifier() {}

    static Generated verify(Puzzle puzzle, Order order, Budget budget) {
        Solutions found = order.unique() ? Engine.solve(puzzle, 2, budget) : Engine.findOne(puzzle, budget);
        if (found.outcome() == Outcome.GAVE_UP) {
            throw new SearchLimitException("the puzzle could not be verified within the work budget");
        }
        Board solution = found.solution();
        if (solution == null || (order.unique() && found.outcome() != Outcome.UNIQUE)) {
            throw fault(puzzle, "is " + found.outcome().slug());
        }
        checkSolution(puzzle, solution);
        Grade grade = Engine.of(puzzle).grade(solution, budget);
        Technique technique = order.technique();
        if (grade.difficulty() != order.difficulty()
                || (technique != null && !grade.techniques().contains(technique))) {
            throw fault(puzzle, "has the grade " + grade + " for the order " + order.key());
        }
        return new Generated(puzzle, solution, grade, order.unique());
    }

    static Generated verifyOpen(Puzzle puzzle, Board example) {
        checkSolution(puzzle, example);
        return new Generated(puzzle, example, null, false);
    }

    private static void checkSolution(Puzzle puzzle, Board solution) {
        if (!solution.isFull() || !puzzle.isSolvedBy(solution)) {
            throw fault(puzzle, "is not solved by " + solution);
        }
    }

    private static IllegalStateException fault(Puzzle puzzle, String what) {
        return new IllegalStateException("the generated " + puzzle + " " + what);
    }
}
