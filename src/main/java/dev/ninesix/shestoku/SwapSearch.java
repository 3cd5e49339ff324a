package dev.ninesix.shestoku;

import dev.ninesix.model.Budget;
import dev.ninesix.model.SeededRandom;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Local search on a full board. It takes a hexagon that is in conflict and makes the best swap for it. When no swap helps,
 * that hexagon's broken links grow heavier, until it pays to break others instead. It finds solutions and proves nothing.
 */
final class SwapSearch {
    private static final int OPERATIONS_PER_STEP = 30;
    private static final int RAISES_BETWEEN_DECAYS_PER_HEXAGON = 8;

    private final HexNetwork network;
    private final HexNotes notes;
    private final SeededRandom random;
    private final int[] values;
    /** The weight of each link, in the order of {@link HexNetwork#neighbours}, kept alike at both ends. */
    private final int[][] weights;
    /** The weight of each hexagon's broken links. */
    private final int[] costs;

    private final int[] troubled;
    private final long stepsPerMove;
    private int raises;

    SwapSearch(HexNotes notes, SeededRandom random) {
        this.network = notes.network();
        this.notes = notes;
        this.random = random;
        this.values = Objects.requireNonNull(new PoolMatching(notes).complete());
        this.weights = new int[values.length][];
        this.costs = new int[values.length];
        this.troubled = new int[values.length];
        long operations = 0;
        for (int cell = 0; cell < values.length; cell++) {
            weights[cell] = new int[network.neighbours(cell).length];
            operations += 4 + weights[cell].length;
        }
        this.stepsPerMove = 1 + 2 * operations / OPERATIONS_PER_STEP;
        decay();
    }

    /** Goes on from where it last stopped. Null when the budget ran out first. */
    int @Nullable [] run(Budget budget) {
        while (budget.spend(stepsPerMove)) {
            int count = 0;
            for (int cell = 0; cell < values.length; cell++) {
                if (costs[cell] > 0) {
                    troubled[count++] = cell;
                }
            }
            if (count == 0) {
                return values;
            }
            improve(troubled[random.below(count)]);
        }
        return null;
    }

    private void improve(int cell) {
        int best = -1;
        int bestChange = 0;
        int ties = 0;
        for (int i = 0; i < notes.emptyCount(); i++) {
            int other = notes.emptyCell(i);
            if (other != cell && notes.has(cell, values[other]) && notes.has(other, values[cell])) {
                swap(cell, other);
                int change = cost(cell) - costs[cell] - costs[other];
                change += change > bestChange ? 0 : cost(other);
                swap(cell, other);
                ties = change < bestChange ? 0 : ties;
                if (change <= bestChange && random.below(++ties) == 0) {
                    best = other;
                    bestChange = change;
                }
            }
        }
        if (bestChange == 0) {
            raise(cell);
        }
        if (best >= 0) {
            swap(cell, best);
            refreshAround(best);
        }
        refreshAround(cell);
    }

    private void raise(int cell) {
        int[] neighbours = network.neighbours(cell);
        for (int i = 0; i < neighbours.length; i++) {
            if (!Bits.has(network.partners(values[cell]), values[neighbours[i]])) {
                weights[cell][i]++;
                weights[neighbours[i]][Arrays.binarySearch(network.neighbours(neighbours[i]), cell)]++;
            }
        }
        if (++raises % (RAISES_BETWEEN_DECAYS_PER_HEXAGON * values.length) == 0) {
            decay();
        }
    }

    private void decay() {
        for (int cell = 0; cell < values.length; cell++) {
            for (int i = 0; i < weights[cell].length; i++) {
                weights[cell][i] = weights[cell][i] / 2 + 1;
            }
            costs[cell] = cost(cell);
        }
    }

    private void refreshAround(int cell) {
        costs[cell] = cost(cell);
        for (int neighbour : network.neighbours(cell)) {
            costs[neighbour] = cost(neighbour);
        }
    }

    private int cost(int cell) {
        long[] partners = network.partners(values[cell]);
        int[] neighbours = network.neighbours(cell);
        int cost = 0;
        for (int i = 0; i < neighbours.length; i++) {
            int value = values[neighbours[i]];
            cost += weights[cell][i] * (int) (~partners[value >>> 6] >>> value & 1);
        }
        return cost;
    }

    private void swap(int a, int b) {
        int held = values[a];
        values[a] = values[b];
        values[b] = held;
    }
}
