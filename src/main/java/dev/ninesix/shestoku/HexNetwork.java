package dev.ninesix.shestoku;

import dev.ninesix.model.Board;
import dev.ninesix.model.Connector;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.Hex;
import dev.ninesix.model.HexBoard;
import dev.ninesix.model.Pair;
import dev.ninesix.model.Puzzle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** What a Shestoku is without its givens. The arrays that it hands out are shared, and must not be changed. */
public final class HexNetwork {
    public static final int DIGITS = 10;

    private final List<Hex> hexes;
    private final int[] numbers;
    private final int[][] neighbours;
    private final long[][] links;
    private final long[][] partners;
    private final long[][] clashes;
    private final long[][] byDigit;

    /** @param numbers the pool, ascending */
    public HexNetwork(List<Hex> hexes, int[][] neighbours, int[] numbers) {
        int size = numbers.length;
        int words = Bits.wordsFor(size);
        this.hexes = hexes;
        this.numbers = numbers;
        this.neighbours = neighbours;
        this.links = new long[size][];
        this.partners = new long[size][];
        this.clashes = new long[size][words];
        this.byDigit = new long[DIGITS][];
        Arrays.setAll(byDigit, digit -> new long[words]);
        for (int i = 0; i < size; i++) {
            links[i] = new long[words];
            for (int neighbour : neighbours[i]) {
                Bits.add(links[i], neighbour);
            }
            for (int rest = numbers[i]; rest > 0; rest /= 10) {
                Bits.add(byDigit[rest % 10], i);
            }
        }
        Arrays.setAll(partners, this::findPartners);
        for (int value = 0; value < size; value++) {
            for (int word = 0; word < words; word++) {
                clashes[value][word] = ~partners[value][word];
            }
        }
    }

    public static HexNetwork of(Puzzle puzzle) {
        if (!(puzzle.geometry() instanceof HexBoard board)) {
            throw new IllegalArgumentException("a " + puzzle.type().slug() + " puzzle has no hexagons");
        }
        List<Pair> pairs = new ArrayList<>(board.edges());
        for (Constraint constraint : puzzle.constraints()) {
            if (constraint instanceof Connector connector) {
                pairs.add(connector.ends());
            }
        }
        int[] numbers = board.pool().stream().mapToInt(Integer::intValue).toArray();
        return new HexNetwork(board.hexes(), neighboursOf(board.size(), pairs), numbers);
    }

    /** For each hexagon, those that a pair joins it to: ascending, and each once. */
    public static int[][] neighboursOf(int size, List<Pair> pairs) {
        BitSet[] joined = new BitSet[size];
        Arrays.setAll(joined, cell -> new BitSet(size));
        for (Pair pair : pairs) {
            joined[pair.first().index()].set(pair.second().index());
            joined[pair.second().index()].set(pair.first().index());
        }
        int[][] neighbours = new int[size][];
        for (int cell = 0; cell < size; cell++) {
            neighbours[cell] = new int[joined[cell].cardinality()];
            for (int i = 0, other = -1; i < neighbours[cell].length; i++) {
                other = joined[cell].nextSetBit(other + 1);
                neighbours[cell][i] = other;
            }
        }
        return neighbours;
    }

    /** How many hexagons there are, and so how many values. */
    public int size() {
        return numbers.length;
    }

    /** The length of a set of hexagons or of values. */
    public int words() {
        return byDigit[0].length;
    }

    public Hex hex(int cell) {
        return hexes.get(cell);
    }

    public int number(int value) {
        return numbers[value];
    }

    /** Negative for a number outside the pool. */
    public int valueOf(int number) {
        return Arrays.binarySearch(numbers, number);
    }

    /** The board that holds these values. */
    public Board board(int[] values) {
        return Board.of(Arrays.stream(values).map(this::number).toArray());
    }

    /** The hexagons connected to this one, by a border or a connector. */
    public int[] neighbours(int cell) {
        return neighbours[cell];
    }

    public boolean touch(int a, int b) {
        return hexes.get(a).distance(hexes.get(b)) == 1;
    }

    public boolean connected(int a, int b) {
        return Bits.has(links[a], b);
    }

    /** The values that may be connected to this one. */
    public long[] partners(int value) {
        return partners[value];
    }

    /** The complement of {@link #partners}, which has the value itself and bits past the pool. */
    public long[] clashes(int value) {
        return clashes[value];
    }

    public boolean clash(int value, int other) {
        return Bits.has(clashes[value], other);
    }

    /** The values written with this digit, of which no two are partners. */
    public long[] withDigit(int digit) {
        return byDigit[digit];
    }

    private long[] findPartners(int value) {
        long[] set = Bits.full(size());
        for (int rest = numbers[value]; rest > 0; rest /= 10) {
            for (int word = 0; word < set.length; word++) {
                set[word] &= ~byDigit[rest % 10][word];
            }
        }
        for (int other = Math.max(0, value - 1); other <= Math.min(size() - 1, value + 1); other++) {
            if (Math.abs(numbers[other] - numbers[value]) == 1) {
                set[other >>> 6] &= ~(1L << other);
            }
        }
        return set;
    }
}
