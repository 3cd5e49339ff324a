package dev.ninesix.generate.hex;

import dev.ninesix.logic.hex.Reasoner;
import dev.ninesix.logic.hex.StandIn;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Chance;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Layout;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.Technique;
import dev.ninesix.network.hex.HexNetwork;
import dev.ninesix.solve.hex.HexSolver;
import org.jspecify.annotations.Nullable;

/**
 * Makes a cluster by steering its pool: tighter while the puzzle is slack or takes too little effort, looser while it takes
 * too much.
 */
final class Clusters {
    private static final int LOOKS_PER_CHART = 100;
    private static final int CAREFUL_SOLVES = 5;
    /** Up to this size, it is affordable to find givens that leave every connector work to do. */
    private static final int SMALL = 16;

    /** Tighter pools are rare. Even these are out of reach at expert, or past the usual size for a difficulty. */
    private static final double MOST_FREEDOM = 0.95;

    private final int size;
    private final Difficulty difficulty;
    private final boolean unique;
    private final Band band;
    private final Chance chance;
    private final Budget budget;

    Clusters(int size, Difficulty difficulty, boolean unique, Chance chance, Budget budget) {
        this.size = size;
        this.difficulty = difficulty;
        this.unique = unique;
        this.band = unique ? Band.ofUnique(difficulty) : Band.of(difficulty);
        this.chance = chance;
        this.budget = budget;
    }

    Puzzle generate() {
        Puzzle puzzle = null;
        while (puzzle == null) {
            puzzle = steer(Chart.ofCluster(size, difficulty, unique, chance, budget));
        }
        return puzzle;
    }

    private @Nullable Puzzle steer(Chart chart) {
        Planting planting = new Planting(chart, chance, budget);
        for (int look = 0; look < LOOKS_PER_CHART; look++) {
            budget.charge(3L * size);
            int[] numbers = planting.numbers();
            HexNetwork network = chart.network(numbers);
            int[] givens = unique
                    ? Givens.minimal(network, numbers, HexOffers.mostGivens(size, difficulty), chance, budget)
                    : new int[size];
            Band.Need need = givens == null ? Band.Need.LESS_EFFORT : need(network, givens);
            if (givens != null
                    && need == Band.Need.NOTHING
                    && connectorsMatter(chart, numbers, givens)
                    && isFair(network, givens)) {
                return chart.puzzle(numbers, givens);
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

    private Band.Need need(HexNetwork network, int[] givens) {
        boolean slack = unique
                ? Board.of(givens).filledCount() > HexOffers.mostGivens(size, difficulty)
                : difficulty != Difficulty.EXPERT
                        && size <= HexOffers.defaultSize(Layout.CLUSTER, difficulty)
                        && freedom(network) > MOST_FREEDOM;
        return slack ? Band.Need.MORE_EFFORT : band.need(new StandIn(network, givens), chance, budget);
    }

    /**
     * The logarithm of the number of solutions, for each hexagon, if every connection were legal by a chance of its own.
     * Counting them would cost more than all the rest.
     */
    private double freedom(HexNetwork network) {
        double orders = 1;
        double legalPairs = 0;
        double ends = 0;
        for (int i = 0; i < size; i++) {
            orders *= i + 1;
            legalPairs += Long.bitCount(network.partners(i)[0]);
            ends += network.neighbours(i).length;
        }
        return StrictMath.log(orders * StrictMath.pow(legalPairs / (size * (size - 1)), ends / 2)) / size;
    }

    private boolean connectorsMatter(Chart chart, int[] numbers, int[] givens) {
        return difficulty == Difficulty.EASY
                || chart.needsEveryConnector(numbers, size <= SMALL ? givens : new int[size], chance, budget);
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
