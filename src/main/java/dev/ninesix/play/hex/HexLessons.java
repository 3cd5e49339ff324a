package dev.ninesix.play.hex;

import dev.ninesix.logic.Step;
import dev.ninesix.logic.hex.Reasoner;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Outcome;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SearchLimitException;
import dev.ninesix.network.hex.HexNetwork;
import dev.ninesix.solve.Solutions;
import dev.ninesix.solve.hex.HexSolver;
import java.util.ArrayList;
import java.util.List;

/**
 * Teaches from a board that can be finished. Both methods throw {@link SearchLimitException} when the budget runs out.
 */
public final class HexLessons {
    private HexLessons() {}

    /** The fewest steps that end in one placement; none for a full board. */
    public static List<Step> nextSteps(Puzzle puzzle, Board board, Budget budget) {
        Reasoner reasoner = reasoner(puzzle, board, budget);
        if (reasoner.isFinished()) {
            return List.of();
        }
        List<Step> forced = reasoner.forced();
        return forced.isEmpty() ? List.of(reasoner.trial(solution(puzzle, board, budget))) : List.copyOf(forced);
    }

    /** From the board to a full one. Forced steps hold in every solution, so one solution serves all the choices. */
    public static List<Step> walkthrough(Puzzle puzzle, Board board, Budget budget) {
        Board solution = solution(puzzle, board, budget);
        Reasoner reasoner = reasoner(puzzle, board, budget);
        List<Step> steps = new ArrayList<>();
        while (!reasoner.isFinished()) {
            List<Step> forced = reasoner.forced();
            steps.addAll(forced);
            if (forced.isEmpty()) {
                steps.addAll(reasoner.survey());
                steps.add(reasoner.trial(solution));
            }
        }
        return List.copyOf(steps);
    }

    private static Reasoner reasoner(Puzzle puzzle, Board board, Budget budget) {
        return new Reasoner(HexNetwork.of(puzzle), board.over(puzzle.givens()).toArray(), budget);
    }

    private static Board solution(Puzzle puzzle, Board board, Budget budget) {
        Solutions found = HexSolver.solve(puzzle.withGivens(board.over(puzzle.givens())), 1, budget);
        if (found.outcome() == Outcome.UNSOLVABLE) {
            throw new IllegalArgumentException("the board cannot be finished");
        }
        Board solution = found.solution();
        if (solution == null) {
            throw new SearchLimitException("the work budget ran out before a way to finish the board was found");
        }
        return solution;
    }
}
