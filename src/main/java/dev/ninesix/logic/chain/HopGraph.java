package dev.ninesix.logic.chain;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.technique.Inference;
import dev.ninesix.model.Digits;
import dev.ninesix.network.CellSet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * What each statement "one of these cells holds this digit" forces by itself, for the chains past expert. Unlike those of
 * a {@link ChainGraph}, its nodes may be groups of cells, and a hop may pass through any clue.
 */
final class HopGraph {
    private static final int LARGEST_GROUP = 3;

    /** Bounds of about 15 MB, which only many overlapping houses reach. Past them chains are missed, and none is wrong. */
    private static final int MOST_NODES = 6_000;

    static final int MOST_HOPS = 150_000;

    private final Notes notes;
    private final Supposition supposition;
    private final Map<Statement, Node> nodes = new LinkedHashMap<>();
    private int[] built = {};
    private int hopCount;

    private record Statement(CellSet cells, int bit) {}

    /** A hop to a node, with the move that makes it true. */
    record Hop(Inference.Holds move, Node to) {}

    static final class Node {
        final Inference.Holds statement;
        final List<Hop> hops = new ArrayList<>();
        /** The candidates that it rules out, each as {@code cell * size + digit - 1}. */
        int[] excluded = {};

        private Node(Inference.Holds statement) {
            this.statement = statement;
        }
    }

    HopGraph(Notes notes, Supposition supposition) {
        this.notes = notes;
        this.supposition = supposition;
    }

    /** Reads the notes afresh if they have changed. */
    void update() {
        if (Arrays.equals(built, notes.options())) {
            return;
        }
        built = new int[0];
        nodes.clear();
        hopCount = 0;
        Deque<Node> unexplored = new ArrayDeque<>();
        for (int cell = 0; cell < notes.marks.length; cell++) {
            for (int digit : Digits.list(notes.marks[cell])) {
                find(Inference.Holds.of(cell, Digits.mask(digit)), unexplored);
            }
        }
        while (!unexplored.isEmpty()) {
            explore(unexplored.remove(), unexplored);
        }
        built = notes.options();
    }

    int hopCount() {
        return hopCount;
    }

    Node node(int cell, int bit) {
        return Objects.requireNonNull(nodes.get(new Statement(CellSet.of(cell), bit)));
    }

    /** The moves along some hops from a node, to where the last of them rules out the candidate. */
    List<Inference> line(Node start, List<Hop> hops, int cell, int bit) {
        List<Inference> line = new ArrayList<>(List.of(start.statement));
        Node from = start;
        for (Hop hop : hops) {
            suppose(from);
            supposition.leadingTo(hop.move).stream().skip(1).forEach(line::add);
            from = hop.to;
        }
        suppose(from);
        supposition.removing(cell, bit).stream().skip(1).forEach(line::add);
        return line;
    }

    private Node find(Inference.Holds move, Deque<Node> unexplored) {
        return nodes.computeIfAbsent(new Statement(CellSet.of(move.cells()), move.bit()), unseen -> {
            unexplored.add(new Node(new Inference.Holds(move.cells(), move.bit(), null)));
            return unexplored.getLast();
        });
    }

    private void explore(Node node, Deque<Node> unexplored) {
        suppose(node);
        IntStream.Builder excluded = IntStream.builder();
        for (int cell : supposition.changed()) {
            for (int rest = supposition.removed(cell); rest != 0; rest &= rest - 1) {
                excluded.add(cell * notes.topology.size + Integer.numberOfTrailingZeros(rest));
            }
        }
        node.excluded = excluded.build().toArray();
        List<Inference.Holds> forced = supposition.forced(LARGEST_GROUP);
        for (Inference.Holds move : forced) {
            if (!move.isContradiction() && hopCount < MOST_HOPS && nodes.size() < MOST_NODES) {
                hopCount++;
                node.hops.add(new Hop(move, find(move, unexplored)));
            }
        }
        notes.budget().charge(20 + 3L * node.hops.size());
        notes.chargeIfCrowded(forced.size());
    }

    private void suppose(Node node) {
        supposition.start(node.statement);
        if (node.statement.cells().length == 1) {
            supposition.narrowClues(node.statement.cells());
        }
    }
}
