package dev.ninesix.generate.hex;

import dev.ninesix.logic.hex.Reasoner;
import dev.ninesix.logic.hex.StandIn;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Chance;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Hex;
import dev.ninesix.model.Pair;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.Technique;
import dev.ninesix.network.hex.HexNetwork;
import dev.ninesix.solve.hex.HexSolver;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes a cluster by steering its pool: tighter while the puzzle takes too little effort, looser while it takes too much. */
final class Clusters {
    private static final int LOOKS_PER_CHART = 100;
    private static final int CAREFUL_SOLVES = 5;

    private final int size;
    private final Difficulty difficulty;
    private final boolean unique;
    private final Chance chance;
    private final Budget budget;

    Clusters(int size, Difficulty difficulty, boolean unique, Chance chance, Budget budget) {
        this.size = size;
        this.difficulty = difficulty;
        this.unique = unique;
        this.chance = chance;
        this.budget = budget;
    }

    Puzzle generate() {
        Puzzle puzzle = null;
        while (puzzle == null) {
            puzzle = steer(chart());
        }
        return puzzle;
    }

    private Chart chart() {
        // A large board is only easy if it ends on loosely connected hexagons, which take whatever is left.
        double fraying = difficulty == Difficulty.EASY ? size / 25.0 : 0;
        while (true) {
            budget.charge(40L * size);
            List<Hex> hexes = Coastlines.cluster(size, fraying, chance);
            List<Pair> connectors =
                    Bridges.choose(hexes, chance.between(1 + size / 12, 2 + size / 6), pair -> true, chance);
            if (connectors.size() > size / 18) {
                return new Chart(hexes, connectors);
            }
        }
    }

    private @Nullable Puzzle steer(Chart chart) {
        Planting planting = new Planting(chart, chance, budget);
        for (int look = 0; look < LOOKS_PER_CHART; look++) {
            budget.charge(3L * size);
            int[] numbers = planting.numbers();
            HexNetwork network = chart.network(numbers);
            int[] givens = unique ? Givens.minimal(network, numbers, chance, budget) : new int[size];
            Band.Need need = Band.Need.LESS_EFFORT;
            if (givens != null) {
                need = Band.of(difficulty).need(new StandIn(network, givens), chance, budget);
                if (need == Band.Need.NOTHING && isFair(network, givens)) {
                    return chart.puzzle(numbers, givens);
                }
            }
            for (int change = 0; change <= size / 16; change++) {
                if (need == Band.Need.MORE_EFFORT) {
                    planting.tighten(budget);
                } else {
                    planting.loosen(budget);
                }
            }
        }
        return null;
    }

    /**
     * Whether thought pays, however much blind trying takes. A unique puzzle must yield to reasoning with no guess. Any other
     * must usually cost a careful player no more than a dead end for every two hexagons.
     */
    private boolean isFair(HexNetwork network, int[] givens) {
        if (unique) {
            return !new Reasoner(network, givens, budget).techniques().contains(Technique.TRIAL);
        }
        int smooth = 0;
        for (int solve = 0; solve < CAREFUL_SOLVES; solve++) {
            // A longer solve has met too many dead ends already.
            Budget slice = budget.slice(500 + 5L * size * size);
            smooth += HexSolver.deadEnds(network, givens, chance.nextLong(), slice) <= size / 2 ? 1 : 0;
        }
        return smooth > CAREFUL_SOLVES / 2;
    }
}
