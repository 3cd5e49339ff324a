package dev.ninesix.shestoku;

import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Connector;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.Hex;
import dev.ninesix.model.HexBoard;
import dev.ninesix.model.NamedRules;
import dev.ninesix.model.Pair;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SeededRandom;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A board in the making: its hexagons, its connectors and its pool. */
final class HexDraft {
    private static final int TRIES_BEFORE_SEARCH = 10;
    private static final int SAMPLES = 30;

    private final List<Hex> hexes;
    private final List<Pair> borders;
    private final List<Pair> connectors;
    private final int[] pool;
    private final HexNetwork network;

    private HexDraft(List<Hex> hexes, List<Pair> borders, List<Pair> connectors, int[] pool) {
        this.hexes = hexes;
        this.borders = borders;
        this.connectors = connectors;
        this.pool = pool;
        network = new HexNetwork(hexes, HexNetwork.neighboursOf(hexes.size(), joined(borders, connectors)), pool);
    }

    /** With no connectors. */
    static HexDraft of(List<Hex> hexes, int[] pool) {
        return new HexDraft(hexes, board(hexes, pool).edges(), List.of(), pool);
    }

    boolean canDraw(List<Pair> added) {
        return ConnectorFinder.fit(added, connectors, hexes);
    }

    /** Whether they can be drawn with at most one connector to a hexagon. */
    boolean hasRoomFor(List<Pair> added) {
        List<Cell> ends = joined(connectors, added).stream()
                .flatMap(pair -> pair.cells().stream())
                .toList();
        return Set.copyOf(ends).size() == ends.size() && canDraw(added);
    }

    HexDraft with(List<Pair> added) {
        return new HexDraft(hexes, borders, joined(connectors, added), pool);
    }

    HexDraft withPool(int[] numbers) {
        return new HexDraft(
                hexes, borders, connectors, Arrays.stream(numbers).sorted().toArray());
    }

    List<Pair> connectors() {
        return connectors;
    }

    HexNetwork network() {
        return network;
    }

    HexNotes notes(int[] givens) {
        return new HexNotes(network, givens);
    }

    /** Whether each connector is seen to rule out a solution that the board would have without it. */
    boolean needsEveryConnector(SeededRandom random, Budget budget) {
        return connectors.stream().allMatch(pair -> {
            HexDraft without = new HexDraft(
                    hexes,
                    borders,
                    connectors.stream().filter(other -> !other.equals(pair)).toList(),
                    pool);
            return IntStream.range(0, SAMPLES).anyMatch(sample -> {
                int[] solution = without.search(random, budget);
                return solution != null && !allows(pair, solution);
            });
        });
    }

    /** The known solution if the connectors allow it, and otherwise as {@link #solution}. */
    int @Nullable [] solutionLike(int[] known, SeededRandom random, Budget budget) {
        return connectors.stream().allMatch(pair -> allows(pair, known)) ? known : solution(random, budget);
    }

    /** Null when none turns up soon. */
    int @Nullable [] solution(SeededRandom random, Budget budget) {
        budget.charge(10L * pool.length);
        HexNotes empty = notes(new int[pool.length]);
        for (int i = 0; i < TRIES_BEFORE_SEARCH; i++) {
            HexNotes full = CountingPlayer.play(empty, random.nextLong(), budget);
            if (full != null) {
                return full.board();
            }
        }
        return search(random, budget);
    }

    private static boolean allows(Pair connector, int[] numbers) {
        return HexBoard.mayConnect(
                numbers[connector.first().index()], numbers[connector.second().index()]);
    }

    private int @Nullable [] search(SeededRandom random, Budget budget) {
        Board found = new HexSolver(network, random.nextLong())
                .count(new int[pool.length], 1, budget.slice(3L * pool.length * pool.length))
                .solution();
        return found == null ? null : found.toArray();
    }

    Puzzle puzzle(int[] givens) {
        List<Constraint> constraints = connectors.stream()
                .sorted(Comparator.comparing(Pair::first))
                .<Constraint>map(pair -> new Connector(pair.cells()))
                .toList();
        return new Puzzle(NamedRules.UNNAMED, board(hexes, pool), Board.of(givens), constraints);
    }

    private static HexBoard board(List<Hex> hexes, int[] pool) {
        return new HexBoard(hexes, Arrays.stream(pool).boxed().toList());
    }

    private static List<Pair> joined(List<Pair> first, List<Pair> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
