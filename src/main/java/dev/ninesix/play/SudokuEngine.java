package dev.ninesix.play;

import dev.ninesix.logic.Grade;
import dev.ninesix.logic.Grader;
import dev.ninesix.logic.Lessons;
import dev.ninesix.logic.Step;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Puzzle;
import dev.ninesix.network.Network;
import dev.ninesix.solve.GridSolver;
import dev.ninesix.solve.Solutions;
import java.util.List;

record SudokuEngine(Puzzle puzzle) implements Engine {

    @Override
    public Solutions count(int limit, Budget budget) {
        Network network = Network.of(puzzle);
        return GridSolver.of(network).solve(network.candidates(puzzle.givens()), limit, budget);
    }

    @Override
    public boolean needsUniqueness() {
        return true;
    }

    @Override
    public Grade grade(Board solution, Budget budget) {
        return new Grader(Network.of(puzzle)).grade(puzzle.givens().toArray(), solution.toArray(), budget);
    }

    @Override
    public List<Step> nextSteps(Board board, Board solution, Budget budget) {
        return new Lessons(Network.of(puzzle)).nextSteps(board.toArray(), solution.toArray(), budget);
    }

    @Override
    public List<Step> walkthrough(Board board, Board solution, Budget budget) {
        return new Lessons(Network.of(puzzle)).walkthrough(board.toArray(), solution.toArray(), budget);
    }
}
