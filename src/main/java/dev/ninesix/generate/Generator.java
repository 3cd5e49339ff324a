package dev.ninesix.generate;

import dev.ninesix.logic.Grade;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Layout;
import dev.ninesix.model.Outcome;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SearchLimitException;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.Technique;
import dev.ninesix.play.Engine;
import dev.ninesix.shestoku.HexGenerator;
import dev.ninesix.solve.Solutions;
import java.util.List;
import java.util.Objects;

/** Turns an order and a seed into a verified puzzle, the same one on every machine. */
public final class Generator {
    /** Raised by any change that alters what a seed gives. */
    public static final int VERSION = 3;

    private Generator() {}

    /** Makes the puzzle that this seed stands for, if one turns up within the budget. */
    public static Generated generate(Order order, String seed, Budget budget) {
        SeededRandom random = SeededRandom.of(order.key() + "|" + seed);
        try {
            Layout layout = order.layout();
            Difficulty difficulty = order.difficulty();
            if (difficulty == null) {
                return open(order, random, budget);
            }
            // A sudoku is composed to its time. A Shestoku is drawn again until its time and its givens fit.
            while (true) {
                Puzzle puzzle = layout == null
                        ? new Composer(order, difficulty, random, budget).set()
                        : HexGenerator.generate(order.shestoku(), random, budget);
                Puzzle named = new Puzzle(order.type(), puzzle.geometry(), puzzle.givens(), puzzle.constraints());
                Generated generated = verify(named, order.unique(), budget);
                double minutes = Objects.requireNonNull(generated.grade()).minutes();
                int cap = Objects.requireNonNullElse(order.maxGivens(), puzzle.cellCount());
                if (isOfItsTier(generated, order)
                        && order.minutes().contains(minutes)
                        && puzzle.givens().filledCount() <= cap) {
                    return generated;
                }
            }
        } catch (SearchLimitException spent) {
            throw new SearchLimitException(
                    "no such puzzle was found within the work budget;"
                            + " try another seed, another difficulty, a wider range of minutes, more givens, fewer rules or a commoner technique");
        }
    }

    private static Generated open(Order order, SeededRandom random, Budget budget) {
        SquareGrid grid = order.grid();
        List<Constraint> rules = order.mixWith().stream()
                .flatMap(type -> type.implied().stream())
                .toList();
        Puzzle puzzle = new Puzzle(order.type(), grid, rules);
        Board example = Board.of(new Filler(grid, puzzle.constraints()).fill(random, budget));
        checkSolution(puzzle, example);
        return new Generated(puzzle, example, null, false);
    }

    /**
     * The last word on a generated puzzle, from the puzzle alone: the solver counts its solutions, the rules check the one
     * found, and the grader names its difficulty. A puzzle that is not right is a fault in a generator, and is never passed off.
     */
    static Generated verify(Puzzle puzzle, boolean unique, Budget budget) {
        Solutions found = Engine.solve(puzzle, unique ? 2 : 1, budget);
        if (found.outcome() == Outcome.GAVE_UP) {
            throw new SearchLimitException("the puzzle could not be verified within the work budget");
        }
        Board solution = found.solution();
        if (solution == null || (unique && found.outcome() != Outcome.UNIQUE)) {
            throw new IllegalStateException(
                    "the generated " + puzzle + " is " + found.outcome().slug());
        }
        checkSolution(puzzle, solution);
        Grade grade = Engine.of(puzzle).grade(solution, budget);
        return new Generated(puzzle, solution, grade, unique);
    }

    /** A climb takes the steps in another order than a grade does, and with long clues that can, rarely, end in another tier. */
    static boolean isOfItsTier(Generated generated, Order order) {
        Grade grade = Objects.requireNonNull(generated.grade());
        Technique technique = order.technique();
        return grade.difficulty() == order.difficulty()
                && (technique == null || grade.techniques().contains(technique));
    }

    private static void checkSolution(Puzzle puzzle, Board solution) {
        if (!solution.isFull() || !puzzle.isSolvedBy(solution)) {
            throw new IllegalStateException("the generated " + puzzle + " is not solved by " + solution);
        }
    }
}
