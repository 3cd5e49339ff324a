package dev.ninesix.logic;

import dev.ninesix.logic.technique.Deduction;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Puzzle;
import dev.ninesix.network.Network;
import dev.ninesix.play.Engine;
import java.util.ArrayList;
import java.util.List;

/** Lets the calibration try other weights in the effort model. */
public final class EffortTrials {
    private EffortTrials() {}

    /** For each weighting, the effort of each of the puzzles, which have one solution each. */
    public static List<double[]> overAGridOfWeights(List<Puzzle> puzzles) {
        List<double[]> trials = new ArrayList<>();
        for (double inLine : List.of(0.2, 0.4, 0.8, 1.2)) {
            for (double naked : List.of(0.01, 0.04, 0.15, 0.5)) {
                for (double crowding : List.of(0.0, 0.6, 1.2)) {
                    Effort.Weights weights = new Effort.Weights(inLine, naked, crowding);
                    trials.add(puzzles.stream()
                            .mapToDouble(puzzle -> effort(puzzle, weights))
                            .toArray());
                }
            }
        }
        return trials;
    }

    private static double effort(Puzzle puzzle, Effort.Weights weights) {
        Budget budget = Budget.standard();
        int[] givens = puzzle.givens().toArray();
        int[] solution = Engine.findOne(puzzle, budget).solution().toArray();
        Repertoire repertoire = new Repertoire(Network.of(puzzle));
        List<Deduction> steps = new Stepper(repertoire).solve(givens, solution, budget);
        return new Effort(repertoire.notes, solution, weights).of(givens, steps, budget);
    }
}
