package dev.ninesix.generate.hex;

import dev.ninesix.model.Board;
import dev.ninesix.model.Hex;
import dev.ninesix.model.HexBoard;
import dev.ninesix.model.NamedRules;
import dev.ninesix.model.Pair;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.constraint.Connector;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.network.hex.HexNetwork;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The hexagons and connectors of a board that has no numbers yet. */
final class Chart {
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
