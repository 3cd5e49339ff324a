package dev.ninesix.logic.hex;

import dev.ninesix.model.Budget;
import dev.ninesix.model.Chance;
import dev.ninesix.network.hex.Bits;
import dev.ninesix.network.hex.HexNetwork;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * The player by whom a Shestoku is graded. They fill the hexagon with the fewest numbers left, of those the most connected,
 * and of those the first from the top left. They try its numbers in random order, and take one back at a dead end. Nothing
 * here depends on the order in which a puzzle lists its hexagons.
 */
public final class StandIn {
    private final HexNetwork network;
    private final int words;
    /** The hexagons in the order that breaks ties, as a ring through the extra index {@code size}; filled ones drop out. */
    private final int[] next;

    private final int[] previous;
    /** For each hexagon, {@code words} words: the values that its filled neighbours allow. */
    private final long[] allowed;
    /** For each hexagon being tried, what its neighbours were allowed before, and then the values it has yet to try. */
    private final long[][] notes;

    private final long[] unplaced;
    private Chance chance = new Chance(0);
    private int takenBack;
    private int cap;
    private long operations;

    /** @param givens numbers that break no rule, with 0 for an empty hexagon */
    public StandIn(HexNetwork network, int[] givens) {
        int size = network.size();
        this.network = network;
        this.words = network.words();
        this.next = new int[size + 1];
        this.previous = new int[size + 1];
        this.allowed = new long[size * words];
        this.notes = new long[size][];
        this.unplaced = Bits.full(size);
        Arrays.fill(allowed, -1L);
        Arrays.setAll(notes, cell -> new long[(network.neighbours(cell).length + 1) * words]);
        for (int cell = 0; cell < size; cell++) {
            if (givens[cell] != 0) {
                put(cell, network.valueOf(givens[cell]));
            }
        }
        int last = size;
        for (int cell : emptyInOrder(network, givens)) {
            next[last] = cell;
            previous[cell] = last;
            last = cell;
        }
        next[last] = size;
        previous[size] = last;
    }

    /** How many numbers one solve takes back, or {@code cap} if that is fewer. A seed makes the same choices at any cap. */
    public int takeBacks(long seed, int cap, Budget budget) {
        this.chance = new Chance(seed);
        this.cap = cap;
        takenBack = 0;
        operations = 0;
        fill();
        budget.charge(1 + operations / 50);
        return takenBack;
    }

    private static int[] emptyInOrder(HexNetwork network, int[] givens) {
        Comparator<Integer> order = Comparator.<Integer>comparingInt(cell -> -network.neighbours(cell).length)
                .thenComparingInt(cell -> network.hex(cell).r())
                .thenComparingInt(cell -> network.hex(cell).q());
        return IntStream.range(0, givens.length)
                .filter(cell -> givens[cell] == 0)
                .boxed()
                .sorted(order)
                .mapToInt(Integer::intValue)
                .toArray();
    }

    /** Tells whether the player is done, by finishing or by reaching the cap. Either way the board is left as it was. */
    private boolean fill() {
        int end = network.size();
        int cell = end;
        int fewest = Integer.MAX_VALUE;
        for (int other = next[end]; other != end && fewest > 0; other = next[other]) {
            int count = options(other);
            operations += words;
            if (count < fewest) {
                cell = other;
                fewest = count;
            }
        }
        if (cell == end || fewest == 0) {
            return cell == end;
        }
        next[previous[cell]] = next[cell];
        previous[next[cell]] = previous[cell];
        boolean done = tryEach(cell, fewest);
        next[previous[cell]] = cell;
        previous[next[cell]] = cell;
        return done;
    }

    private int options(int cell) {
        int count = Long.bitCount(allowed[cell * words] & unplaced[0]);
        for (int word = 1; word < words; word++) {
            count += Long.bitCount(allowed[cell * words + word] & unplaced[word]);
        }
        return count;
    }

    private boolean tryEach(int cell, int count) {
        int[] neighbours = network.neighbours(cell);
        long[] note = notes[cell];
        int untried = neighbours.length * words;
        for (int word = 0; word < words; word++) {
            for (int i = 0; i < neighbours.length; i++) {
                note[i * words + word] = allowed[neighbours[i] * words + word];
            }
            note[untried + word] = allowed[cell * words + word] & unplaced[word];
        }
        for (int left = count; left > 0; left--) {
            int value = draw(note, untried, chance.below(left));
            put(cell, value);
            boolean done = fill();
            Bits.add(unplaced, value);
            for (int word = 0; word < words; word++) {
                for (int i = 0; i < neighbours.length; i++) {
                    allowed[neighbours[i] * words + word] = note[i * words + word];
                }
            }
            operations += 10 + 3L * untried;
            if (done || ++takenBack == cap) {
                return true;
            }
        }
        return false;
    }

    private void put(int cell, int value) {
        long[] partners = network.partners(value);
        unplaced[value >>> 6] &= ~(1L << value);
        for (int word = 0; word < words; word++) {
            for (int neighbour : network.neighbours(cell)) {
                allowed[neighbour * words + word] &= partners[word];
            }
        }
    }

    /** Takes the member of this rank out of the set that starts at {@code from}. */
    private static int draw(long[] sets, int from, int rank) {
        int word = 0;
        int skip = rank;
        while (skip >= Long.bitCount(sets[from + word])) {
            skip -= Long.bitCount(sets[from + word++]);
        }
        int bit = Bits.select(sets[from + word], skip);
        sets[from + word] &= ~(1L << bit);
        return word * 64 + bit;
    }
}
