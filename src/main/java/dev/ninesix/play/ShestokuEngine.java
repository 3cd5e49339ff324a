package dev.ninesix.play;

import dev.ninesix.logic.Grade;
import dev.ninesix.logic.Step;
import dev.ninesix.logic.hex.HexGrader;
import dev.ninesix.logic.hex.Reasoner;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Puzzle;
import dev.ninesix.network.hex.HexNetwork;
import dev.ninesix.solve.Solutions;
import dev.ninesix.solve.hex.HexSolver;
import java.util.ArrayList;
import java.util.List;

record ShestokuEngine(Puzzle puzzle) implements Engine {

    @Override
    public Solutions count(int limit, Budget budget) {
        return HexSolver.solve(puzzle, limit, budget);
    }

    @Override
    public boolean needsUniqueness() {
        return false;
    }

    @Override
    public Grade grade(Board solution, Budget budget) {
        return HexGrader.grade(puzzle, budget);
    }

    @Override
    public List<Step> nextSteps(Board board, Board solution, Budget budget) {
        if (board.isFull()) {
            return List.of();
        }
        Reasoner reasoner = new Reasoner(HexNetwork.of(puzzle), board.toArray(), budget);
        List<Step> forced = reasoner.forced();
        return forced.isEmpty() ? List.of(reasoner.trial(solution)) : List.copyOf(forced);
    }

    /** Forced steps hold in every solution, so one solution serves all the choices. */
    @Override
    public List<Step> walkthrough(Board board, Board solution, Budget budget) {
        Reasoner reasoner = new Reasoner(HexNetwork.of(puzzle), board.toArray(), budget);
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
}
