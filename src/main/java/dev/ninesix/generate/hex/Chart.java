package dev.ninesix.generate.hex;

import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Chance;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Hex;
import dev.ninesix.model.HexBoard;
import dev.ninesix.model.NamedRules;
import dev.ninesix.model.Pair;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.constraint.Connector;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.network.hex.HexNetwork;
import dev.ninesix.solve.Solutions;
import dev.ninesix.solve.hex.HexSolver;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The hexagons and connectors of a board that has no numbers yet. */
final class Chart {
    private static final int HEXAGONS_PER_CONNECTOR = 5;
    private static final int SAMPLES = 20;
    private static final long STEPS_PER_SAMPLE = 20_000;

    private final List<Hex> hexes;
    private final List<Pair> connectors;
    private final int[][] neighbours;

    Chart(List<Hex> hexes, List<Pair> connectors) {
        this.hexes = hexes;
        this.connectors = connectors;
        List<Integer> anyPool = IntStream.rangeClosed(1, hexes.size()).boxed().toList();
        List<Pair> links = new ArrayList<>(new HexBoard(hexes, anyPool).edges());
        links.addAll(connectors);
        this.neighbours = HexNetwork.neighboursOf(hexes.size(), links);
    }

    /** From medium up, it has a connector for every five hexagons. */
    static Chart ofCluster(int size, Difficulty difficulty, boolean unique, Chance chance, Budget budget) {
        boolean easy = difficulty == Difficulty.EASY;
        int fewest = easy ? 1 + size / 18 : Math.ceilDiv(size, HEXAGONS_PER_CONNECTOR);
        // A large board is only easy if it ends on loosely connected hexagons, which take whatever is left.
        double fraying = easy && !unique ? size / 25.0 : 0;
        while (true) {
            budget.charge(40L * size);
            List<Hex> hexes = Coastlines.cluster(size, fewest, fraying, chance);
            List<Pair> connectors = Bridges.choose(hexes, fewest + chance.below(2 + size / 12), pair -> true, chance);
            if (connectors.size() >= fewest) {
                return new Chart(hexes, connectors);
            }
        }
    }

    /** Whether each connector is seen to rule out a solution that these givens would have without it. */
    boolean needsEveryConnector(int[] numbers, int[] givens, Chance chance, Budget budget) {
        return connectors.stream().allMatch(connector -> needs(connector, numbers, givens, chance, budget));
    }

    private boolean needs(Pair connector, int[] numbers, int[] givens, Chance chance, Budget budget) {
        budget.charge(10L * size());
        List<Pair> others =
                connectors.stream().filter(each -> !each.equals(connector)).toList();
        Chart looser = new Chart(hexes, others);
        if (connector.cells().stream().anyMatch(end -> looser.swapBreaks(end.index(), connector, numbers, givens))) {
            return true;
        }
        HexNetwork without = looser.network(numbers);
        for (int sample = 0; sample < SAMPLES; sample++) {
            Solutions found =
                    new HexSolver(without, chance.nextLong()).count(givens, 2, budget.slice(STEPS_PER_SAMPLE));
            if (found.exact() || breaks(found.solution(), connector) || breaks(found.alternative(), connector)) {
                return !found.exact();
            }
        }
        return false;
    }

    /** Whether swapping the number at this end with another gives a solution that breaks the connector. */
    private boolean swapBreaks(int end, Pair connector, int[] numbers, int[] givens) {
        for (int other = 0; givens[end] == 0 && other < numbers.length; other++) {
            int[] swapped = numbers.clone();
            swapped[end] = numbers[other];
            swapped[other] = numbers[end];
            if (givens[other] == 0
                    && fits(end, swapped)
                    && fits(other, swapped)
                    && breaks(Board.of(swapped), connector)) {
                return true;
            }
        }
        return false;
    }

    private boolean fits(int cell, int[] numbers) {
        return Arrays.stream(neighbours[cell]).allMatch(other -> HexBoard.mayConnect(numbers[cell], numbers[other]));
    }

    private static boolean breaks(@Nullable Board board, Pair connector) {
        return board != null && !HexBoard.mayConnect(board.get(connector.first()), board.get(connector.second()));
    }

    int size() {
        return hexes.size();
    }

    int[] neighbours(int cell) {
        return neighbours[cell];
    }

    /** The network whose pool is these numbers. */
    HexNetwork network(int[] numbers) {
        int[] pool = numbers.clone();
        Arrays.sort(pool);
        return new HexNetwork(hexes, neighbours, pool);
    }

    /** The puzzle whose pool is these numbers. */
    Puzzle puzzle(int[] numbers, int[] givens) {
        HexBoard board = new HexBoard(hexes, Arrays.stream(numbers).boxed().toList());
        List<Constraint> constraints = connectors.stream()
                .<Constraint>map(pair -> new Connector(pair.cells()))
                .toList();
        return new Puzzle(NamedRules.UNNAMED, board, Board.of(givens), constraints);
    }
}
