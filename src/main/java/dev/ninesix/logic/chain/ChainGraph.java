package dev.ninesix.logic.chain;

import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Topology;
import dev.ninesix.logic.technique.ConjugatePairs;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Technique;
import dev.ninesix.network.CellSet;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The candidates as numbered nodes, and the links that a chain may use between them. Two nodes are weakly linked when
 * they cannot both be true. A strong link makes its end true when its start is false, and a forcing link when its
 * start is true.
 *
 * <pre>
 * weak   | row of node 0: words longs | row of node 1 | ...      bit n of a row stands for node n
 * links  | from, to, via | from, to, via | ...                   via is a house, a clue, or NONE
 * </pre>
 */
public final class ChainGraph {
    static final int NONE = -1;
    static final int STRIDE = 3;

    public final Notes notes;
    public final List<Clue> clues;
    final Arcs strong = new Arcs();
    final Arcs forcing = new Arcs();
    int nodes;
    public int words;
    long[] weak = {};

    private final ConjugatePairs conjugates;
    private final int[] firstNode;
    private final int[] cellOf;
    private final int[] bitOf;
    private final CellSet[] holders;
    private final CellSet seen = new CellSet();
    private final int[] options;

    /** A growing list of directed links. */
    static final class Arcs {
        int[] entries = new int[64 * STRIDE];
        int end;

        void add(int from, int to, int via) {
            if (end == entries.length) {
                entries = Arrays.copyOf(entries, 2 * end);
            }
            entries[end++] = from;
            entries[end++] = to;
            entries[end++] = via;
        }
    }

    public ChainGraph(Notes notes, List<Clue> clues) {
        this.notes = notes;
        this.clues = clues;
        Topology topology = notes.topology;
        conjugates = new ConjugatePairs(notes);
        firstNode = new int[topology.cellCount];
        cellOf = new int[topology.cellCount * topology.size];
        bitOf = new int[cellOf.length];
        holders = new CellSet[topology.size];
        Arrays.setAll(holders, digit -> new CellSet());
        options = new int[topology.cellCount];
    }

    /** Reads the notes afresh, with the links that this kind of chain may use. */
    public void build(Technique kind) {
        number();
        notes.budget().charge(nodes + (long) nodes * words / 16);
        strong.end = 0;
        forcing.end = 0;
        boolean mixed = kind != Technique.X_CHAIN && kind != Technique.XY_CHAIN;
        for (int node = 0; node < nodes; node++) {
            linkPeers(node);
            if (kind != Technique.X_CHAIN) {
                linkWithinCell(node, mixed);
            }
        }
        for (int digit = 0; kind != Technique.XY_CHAIN && digit < holders.length; digit++) {
            int bit = 1 << digit;
            for (int end = conjugates.find(bit) - 1; end >= 0; end--) {
                strong.add(node(conjugates.cell(end), bit), node(conjugates.partner(end), bit), conjugates.house(end));
            }
        }
        for (int clue = 0; kind == Technique.CLUE_CHAIN && clue < clues.size(); clue++) {
            linkThrough(clue);
        }
    }

    public int cell(int node) {
        return cellOf[node];
    }

    public int bit(int node) {
        return bitOf[node];
    }

    boolean isWeak(int a, int b) {
        return (weak[a * words + (b >> 6)] >>> b & 1) != 0;
    }

    /** The clue behind a weak link; null when the two share a cell, or share a digit and see each other. */
    @Nullable
    Clue clueBetween(int a, int b) {
        if (cellOf[a] == cellOf[b]
                || (bitOf[a] == bitOf[b] && notes.topology.fullSight().joins(cellOf[a], cellOf[b]))) {
            return null;
        }
        for (Clue clue : clues) {
            int first = clue.entryOf(cellOf[a]);
            int second = clue.entryOf(cellOf[b]);
            if (first >= 0
                    && second >= 0
                    && (excludes(clue, first, a, second, b) || excludes(clue, second, b, first, a))) {
                return clue;
            }
        }
        throw new IllegalStateException("no clue links the two candidates");
    }

    private void number() {
        nodes = 0;
        for (CellSet cells : holders) {
            cells.clear();
        }
        for (int cell = 0; cell < firstNode.length; cell++) {
            firstNode[cell] = nodes;
            for (int rest = notes.marks[cell]; rest != 0; rest &= rest - 1) {
                holders[Integer.numberOfTrailingZeros(rest)].add(cell);
                cellOf[nodes] = cell;
                bitOf[nodes++] = rest & -rest;
            }
        }
        words = (nodes + Long.SIZE - 1) / Long.SIZE;
        weak = cleared(weak, nodes * words);
    }

    /** An array whose first entries are 0: this one if it is long enough. */
    static long[] cleared(long[] array, int length) {
        if (array.length < length) {
            return new long[length];
        }
        Arrays.fill(array, 0, length, 0);
        return array;
    }

    private int node(int cell, int bit) {
        return firstNode[cell] + Integer.bitCount(notes.marks[cell] & (bit - 1));
    }

    private void addWeak(int from, int to) {
        weak[from * words + (to >> 6)] |= 1L << to;
    }

    private void linkPeers(int node) {
        seen.set(notes.topology.fullSight().from(cellOf[node]));
        seen.retainAll(holders[Integer.numberOfTrailingZeros(bitOf[node])]);
        for (int cell = seen.poll(); cell >= 0; cell = seen.poll()) {
            addWeak(node, node(cell, bitOf[node]));
        }
    }

    private void linkWithinCell(int node, boolean weakToo) {
        int first = firstNode[cellOf[node]];
        int count = Integer.bitCount(notes.marks[cellOf[node]]);
        if (count == 2) {
            strong.add(node, 2 * first + 1 - node, NONE);
        }
        for (int other = first; weakToo && other < first + count; other++) {
            if (other != node) {
                addWeak(node, other);
            }
        }
    }

    private void linkThrough(int index) {
        Clue clue = clues.get(index);
        int open = clue.read(notes, options);
        int digits = open < 2 ? 0 : clue.chainDigits(open);
        for (int i = 0; digits != 0 && i < clue.cells.length; i++) {
            for (int rest = notes.marks[clue.cells[i]] & digits; rest != 0; rest &= rest - 1) {
                int node = node(clue.cells[i], rest & -rest);
                suppose(clue, i, rest & -rest);
                for (int j = 0; j < clue.cells.length; j++) {
                    int cell = clue.cells[j];
                    if (j == i || notes.marks[cell] == 0) {
                        continue;
                    }
                    for (int lost = notes.marks[cell] & ~options[j] & digits; lost != 0; lost &= lost - 1) {
                        addWeak(node, node(cell, lost & -lost));
                        addWeak(node(cell, lost & -lost), node);
                    }
                    if (Digits.isSingle(options[j]) && (options[j] & digits) != 0) {
                        forcing.add(node, node(cell, options[j]), index);
                    }
                }
            }
        }
        notes.budget().charge(digits == 0 ? 0 : open);
    }

    private boolean excludes(Clue clue, int index, int on, int otherIndex, int off) {
        suppose(clue, index, bitOf[on]);
        return (options[otherIndex] & bitOf[off]) == 0;
    }

    private void suppose(Clue clue, int index, int bit) {
        clue.read(notes, options);
        options[index] = bit;
        clue.narrow(options, notes.budget());
    }
}
