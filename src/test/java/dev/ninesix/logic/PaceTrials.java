package dev.ninesix.logic;

import dev.ninesix.logic.CasualPlayer.Timing;
import dev.ninesix.logic.technique.Deduction;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Puzzle;
import dev.ninesix.network.Network;
import dev.ninesix.play.Engine;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Lets the calibration try other paces in the time model. */
public final class PaceTrials {
    private PaceTrials() {}

    /** For each pace of a grid, by its description, the seconds of each of the puzzles, which have one solution each. */
    public static Map<String, double[]> overAGrid(List<Puzzle> puzzles) {
        List<PlayerPace> paces = paces();
        Map<String, double[]> trials = new LinkedHashMap<>();
        for (int i = 0; i < puzzles.size(); i++) {
            Budget budget = Budget.standard();
            int[] givens = puzzles.get(i).givens().toArray();
            int[] solution = Engine.solve(puzzles.get(i), 1, budget).solution().toArray();
            FinderCatalog catalog = new FinderCatalog(Network.of(puzzles.get(i)));
            List<Deduction> steps = new StepSolver(catalog).solve(givens, solution, budget);
            for (PlayerPace pace : paces) {
                Timing timing = new CasualPlayer(catalog, pace).solve(givens, solution, steps, any -> true, budget);
                trials.computeIfAbsent(pace.toString(), name -> new double[puzzles.size()])[i] =
                        timing.writing() + timing.thinking();
            }
        }
        return trials;
    }

    private static List<PlayerPace> paces() {
        List<PlayerPace> paces = new ArrayList<>();
        for (double perDigit : List.of(3.3, 4.3, 5.3)) {
            for (double perPlacement : List.of(2.7, 3.2, 3.7)) {
                for (double perScan : List.of(8, 12, 18)) {
                    for (double perMark : List.of(0.25, 0.5, 0.75)) {
                        for (double perStep : List.of(7, 10, 14)) {
                            paces.add(new PlayerPace(
                                    PlayerPace.CASUAL.inLine(),
                                    PlayerPace.CASUAL.naked(),
                                    perPlacement,
                                    perScan,
                                    perDigit,
                                    perMark,
                                    perStep));
                        }
                    }
                }
            }
        }
        return paces;
    }
}
