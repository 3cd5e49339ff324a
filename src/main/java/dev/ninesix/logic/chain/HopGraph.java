package dev.ninesix.logic.chain;

import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.technique.Inference;
import dev.ninesix.network.CellSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * What each statement "one of these cells holds this digit" forces by itself, for the chains past expert. Unlike those of
 * a {@link ChainGraph}, its nodes may be groups of cells, and a hop may pass through any clue.
 *
 * <p>The candidates are numbered, and the first nodes are theirs. Layer k has a row of bits for each node: the candidates
 * that it rules out within k hops.
 */
final class HopGraph {
    static final int MOST_HOPS = 12;
    static final int NEVER = 1000;

    private static final int LARGEST_GROUP = 3;

    /** Bounds of about 15 MB, which no 9x9 reaches unless many houses overlap. Past them chains are missed, and none is wrong. */
    private static final int MOST_CANDIDATES = 1024;

    private static final int MOST_NODES = 4000;
    static final int MOST_EDGES = 150_000;

    /** How many there are; 0 when they are too many. */
    int candidates;

    int edges;

    private final Notes notes;
    private final Supplier<List<Clue>> clueSource;
    private final Supposition supposition;
    private final int[] firstOfCell;
    private final List<Inference.Holds> nodes = new ArrayList<>();
    private final List<List<Hop>> hops = new ArrayList<>();
    private final Map<GroupKey, Integer> groups = new HashMap<>();
    private final long[][] layers = new long[MOST_HOPS + 1][0];
    private List<Clue> clues = List.of();
    private int[] built = {};
    private int words;

    private record GroupKey(CellSet cells, int bit) {}

    /** The move that makes a node true. */
    private record Hop(Inference.Holds move, int to) {}

    HopGraph(Notes notes, Supplier<List<Clue>> clueSource) {
        this.notes = notes;
        this.clueSource = clueSource;
        supposition = new Supposition(notes);
        firstOfCell = new int[notes.marks.length];
    }

    /** Reads the notes afresh if they have changed. */
    void update() {
        if (Arrays.equals(built, notes.options())) {
            return;
        }
        built = new int[0];
        number();
        clues = clueSource.get();
        words = (candidates + Long.SIZE - 1) / Long.SIZE;
        layers[0] = ChainGraph.cleared(layers[0], MOST_NODES * words);
        for (int node = 0; node < nodes.size(); node++) {
            explore(node);
        }
        for (int layer = 1; layer <= MOST_HOPS; layer++) {
            extend(layer);
        }
        built = notes.options();
    }

    Inference.Holds candidate(int number) {
        return nodes.get(number);
    }

    int number(int cell, int bit) {
        return firstOfCell[cell] + Integer.bitCount(notes.marks[cell] & (bit - 1));
    }

    /** The fewest hops by which the node rules the candidate out, or {@link #NEVER}. */
    int distance(int node, int candidate) {
        int layer = 0;
        while (layer <= MOST_HOPS && (layers[layer][node * words + (candidate >> 6)] >>> candidate & 1) == 0) {
            layer++;
        }
        return layer > MOST_HOPS ? NEVER : layer;
    }

    /** The candidates that each of the nodes rules out within so many hops. */
    BitSet ruledOutByAll(int[] starts, int within) {
        long[] common = new long[words];
        Arrays.fill(common, -1L);
        for (int start : starts) {
            for (int word = 0; word < words; word++) {
                common[word] &= layers[within][start * words + word];
            }
        }
        return BitSet.valueOf(common);
    }

    /** The hops of a shortest way from the node to where it rules the candidate out. */
    List<Inference.Holds> path(int node, int candidate) {
        int distance = distance(node, candidate);
        if (distance == 0) {
            return new ArrayList<>();
        }
        Hop hop = hops.get(node).stream()
                .filter(each -> distance(each.to, candidate) < distance)
                .findFirst()
                .orElseThrow();
        List<Inference.Holds> path = path(hop.to, candidate);
        path.addFirst(hop.move);
        return path;
    }

    /** The same with every move on the way. */
    List<Inference> line(int node, int candidate) {
        List<Inference> line = new ArrayList<>(List.of(nodes.get(node)));
        Inference.Holds from = nodes.get(node);
        for (Inference.Holds hop : path(node, candidate)) {
            suppose(from);
            supposition.leadingTo(hop).stream().skip(1).forEach(line::add);
            from = hop;
        }
        suppose(from);
        supposition
                .removing(nodes.get(candidate).cells()[0], nodes.get(candidate).bit())
                .stream()
                .skip(1)
                .forEach(line::add);
        return line;
    }

    private void number() {
        nodes.clear();
        hops.clear();
        groups.clear();
        edges = 0;
        for (int cell = 0; cell < firstOfCell.length; cell++) {
            firstOfCell[cell] = nodes.size();
            for (int rest = notes.marks[cell]; rest != 0; rest &= rest - 1) {
                nodes.add(Inference.Holds.of(cell, rest & -rest));
            }
        }
        if (nodes.size() > MOST_CANDIDATES) {
            nodes.clear();
        }
        candidates = nodes.size();
    }

    private void explore(int node) {
        suppose(nodes.get(node));
        CellSet changed = supposition.takeChanged();
        for (int cell = changed.poll(); cell >= 0; cell = changed.poll()) {
            for (int rest = supposition.removed(cell); rest != 0; rest &= rest - 1) {
                int candidate = number(cell, rest & -rest);
                layers[0][node * words + (candidate >> 6)] |= 1L << candidate;
            }
        }
        List<Hop> own = new ArrayList<>();
        for (Inference.Holds move : supposition.forced(LARGEST_GROUP)) {
            if (!move.isContradiction() && edges < MOST_EDGES && nodes.size() < MOST_NODES) {
                edges++;
                own.add(new Hop(move, move.cells().length == 1 ? number(move.cells()[0], move.bit()) : group(move)));
            }
        }
        hops.add(own);
        notes.budget().charge(4 + own.size());
    }

    private int group(Inference.Holds move) {
        return groups.computeIfAbsent(new GroupKey(CellSet.of(move.cells()), move.bit()), unseen -> {
            nodes.add(move);
            return nodes.size() - 1;
        });
    }

    private void extend(int layer) {
        long[] before = layers[layer - 1];
        layers[layer] = ChainGraph.cleared(layers[layer], nodes.size() * words);
        long[] rows = layers[layer];
        System.arraycopy(before, 0, rows, 0, nodes.size() * words);
        for (int node = 0; node < nodes.size(); node++) {
            for (Hop hop : hops.get(node)) {
                for (int word = 0; word < words; word++) {
                    rows[node * words + word] |= before[hop.to * words + word];
                }
            }
        }
        notes.budget().charge((long) edges * (words + 3) / 128);
    }

    private void suppose(Inference.Holds statement) {
        supposition.start(statement);
        for (Clue clue : statement.cells().length == 1 ? clues : List.<Clue>of()) {
            if ((clue.signature >>> statement.cells()[0] & 1) != 0
                    && clue.entryOf(statement.cells()[0]) >= 0) {
                supposition.narrow(clue);
            }
        }
        notes.chargeIfCrowded(clues.size() / 32);
    }
}
