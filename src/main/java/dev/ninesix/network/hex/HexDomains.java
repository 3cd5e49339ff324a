package dev.ninesix.network.hex;

import java.util.Arrays;

/**
 * The values that each hexagon can still take, with every change logged so that it can be undone. One more row holds the
 * values that are not placed yet.
 *
 * <pre>
 * bits:  | hexagon 0: word 0, word 1, ... | hexagon 1 | ... | hexagon n-1 | unplaced |
 * </pre>
 */
public final class HexDomains {
    private final int words;
    private final int size;
    private final long[] bits;
    private int[] loggedAt = new int[256];
    private long[] logged = new long[256];
    private int logLength;

    public HexDomains(HexNetwork network) {
        this.words = network.words();
        this.size = network.size();
        this.bits = new long[(size + 1) * words];
        long[] all = Bits.full(size);
        for (int row = 0; row <= size; row++) {
            System.arraycopy(all, 0, bits, row * words, words);
        }
    }

    /** The row of the values that are not placed yet, which reads and changes like a hexagon's. */
    public int unplaced() {
        return size;
    }

    public long word(int cell, int word) {
        return bits[cell * words + word];
    }

    public boolean has(int cell, int value) {
        return (word(cell, value >>> 6) & (1L << value)) != 0;
    }

    public int count(int cell) {
        int count = 0;
        for (int word = 0; word < words; word++) {
            count += Long.bitCount(word(cell, word));
        }
        return count;
    }

    public int countAmong(int cell, long[] values) {
        int count = 0;
        for (int word = 0; word < words; word++) {
            count += Long.bitCount(word(cell, word) & values[word]);
        }
        return count;
    }

    /** The candidate that has {@code rank} candidates below it. */
    public int select(int cell, int rank) {
        int skip = rank;
        int word = 0;
        while (skip >= Long.bitCount(word(cell, word))) {
            skip -= Long.bitCount(word(cell, word++));
        }
        return word * 64 + Bits.select(word(cell, word), skip);
    }

    /** The candidates, ascending. */
    public int[] values(int cell) {
        return Bits.members(Arrays.copyOfRange(bits, cell * words, (cell + 1) * words));
    }

    /** Like every change, tells whether a candidate went. */
    public boolean remove(int cell, int value) {
        return narrow(cell, value >>> 6, ~(1L << value));
    }

    public boolean removeAll(int cell, long[] values) {
        boolean changed = false;
        for (int word = 0; word < words; word++) {
            changed |= narrow(cell, word, ~values[word]);
        }
        return changed;
    }

    public boolean keep(int cell, int value) {
        boolean changed = false;
        for (int word = 0; word < words; word++) {
            changed |= narrow(cell, word, word == value >>> 6 ? 1L << value : 0);
        }
        return changed;
    }

    public boolean keepAll(int cell, long[] values) {
        boolean changed = false;
        for (int word = 0; word < words; word++) {
            changed |= narrow(cell, word, values[word]);
        }
        return changed;
    }

    /** The present state, to come back to. */
    public int mark() {
        return logLength;
    }

    public void undo(int mark) {
        while (logLength > mark) {
            logLength--;
            bits[loggedAt[logLength]] = logged[logLength];
        }
    }

    private boolean narrow(int cell, int word, long mask) {
        int at = cell * words + word;
        long old = bits[at];
        if ((old & ~mask) == 0) {
            return false;
        }
        if (logLength == logged.length) {
            loggedAt = Arrays.copyOf(loggedAt, 2 * logLength);
            logged = Arrays.copyOf(logged, 2 * logLength);
        }
        loggedAt[logLength] = at;
        logged[logLength++] = old;
        bits[at] = old & mask;
        return true;
    }
}
