package dev.ninesix.shestoku;

import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.model.Technique;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds givens from which one solution can be reasoned out at a difficulty, and none of which that can spare. */
final class HexGivens {
    private static final long STEPS_TO_FIND_A_RIVAL = 2_000;

    private final HexNetwork network;
    private final int[] solution;
    private final Difficulty difficulty;
    private final HexSolver solver;
    private final Budget budget;

    HexGivens(HexNetwork network, int[] solution, Difficulty difficulty, Budget budget) {
        this.network = network;
        this.solution = solution;
        this.difficulty = difficulty;
        this.solver = new HexSolver(network, 0);
        this.budget = budget;
    }

    /** Givens that include the kept ones, which are 0 elsewhere. Null when the puzzle turns out easier than asked. */
    int @Nullable [] find(int[] kept, SeededRandom random) {
        int[] givens = dig(kept, random);
        HexNotes notes = new HexNotes(network, givens);
        List<Technique> steps = new Reasoner(budget).solve(notes, HexGrader.mostChains(difficulty));
        return HexGrader.byReasoning(steps) == difficulty
                        && HexGrader.grade(notes, budget).difficulty() == difficulty
                ? givens
                : null;
    }

    /**
     * Clears hexagons in random order, but the ends of connectors first, since one between two givens says nothing.
     * Clearing one can shorten the reasoning for another, so it goes round until a whole
     * round clears none.
     */
    private int[] dig(int[] kept, SeededRandom random) {
        int[] givens = solution.clone();
        int[] needed = kept.clone();
        int[] order = random.shuffled(IntStream.range(0, givens.length).boxed().toList()).stream()
                .sorted(Comparator.comparing(cell -> !hasConnector(cell)))
                .mapToInt(Integer::intValue)
                .toArray();
        for (int i = 0, lastCleared = -1; i <= lastCleared + order.length; i++) {
            int cell = order[i % order.length];
            if (givens[cell] != 0 && needed[cell] == 0) {
                givens[cell] = 0;
                HexNotes rivals = new HexNotes(network, givens);
                rivals.remove(cell, network.valueOf(solution[cell]));
                if (solver.within(rivals, Board.of(solution), budget.slice(STEPS_TO_FIND_A_RIVAL)) != null) {
                    needed[cell] = solution[cell];
                }
                if (needed[cell] == 0 && canBeReasonedOut(givens)) {
                    lastCleared = i;
                } else {
                    givens[cell] = solution[cell];
                }
            }
        }
        return givens;
    }

    private boolean hasConnector(int cell) {
        return Arrays.stream(network.neighbours(cell)).anyMatch(other -> !network.touch(cell, other));
    }

    private boolean canBeReasonedOut(int[] givens) {
        budget.charge(givens.length);
        List<Technique> steps =
                new Reasoner(budget).solve(new HexNotes(network, givens), HexGrader.mostChains(difficulty));
        return !steps.contains(Technique.TRIAL) && !HexGrader.byReasoning(steps).isAbove(difficulty);
    }
}
