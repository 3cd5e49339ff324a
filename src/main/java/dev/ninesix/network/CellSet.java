package dev.ninesix.network;

import org.jspecify.annotations.Nullable;

/**
 * A mutable set of up to 256 cells. Four fields, not an array, so that an operation is straight-line code.
 *
 * <pre>
 * field  w3          w2          w1         w0
 * cell   255 .. 192  191 .. 128  127 .. 64  63 .. 0
 * </pre>
 */
public final class CellSet {

    private long w0;
    private long w1;
    private long w2;
    private long w3;

    public static CellSet of(int... cells) {
        CellSet set = new CellSet();
        for (int cell : cells) {
            set.add(cell);
        }
        return set;
    }

    /** The cells whose value has one of the bits. */
    public static CellSet having(int[] values, int bits) {
        return ofWords(word(values, 0, bits), word(values, 64, bits), word(values, 128, bits), word(values, 192, bits));
    }

    /** With no branch on the values, which the processor would guess wrong. */
    private static long word(int[] values, int first, int bits) {
        long word = 0;
        for (int cell = Math.min(values.length, first + Long.SIZE) - 1; cell >= first; cell--) {
            int shared = values[cell] & bits;
            word = word << 1 | (shared | -shared) >>> 31;
        }
        return word;
    }

    /**
     * The cells folded into one word, with cell c on bit c mod 64. Two sets that share a cell share a bit, so a rule
     * whose signature misses that of the changes has nothing new to look at.
     */
    public static long signature(int[] cells) {
        long signature = 0;
        for (int cell : cells) {
            signature |= 1L << cell;
        }
        return signature;
    }

    private static CellSet ofWords(long w0, long w1, long w2, long w3) {
        CellSet set = new CellSet();
        set.w0 = w0;
        set.w1 = w1;
        set.w2 = w2;
        set.w3 = w3;
        return set;
    }

    public CellSet and(CellSet other) {
        return ofWords(w0 & other.w0, w1 & other.w1, w2 & other.w2, w3 & other.w3);
    }

    public CellSet or(CellSet other) {
        return ofWords(w0 | other.w0, w1 | other.w1, w2 | other.w2, w3 | other.w3);
    }

    public CellSet without(CellSet other) {
        return ofWords(w0 & ~other.w0, w1 & ~other.w1, w2 & ~other.w2, w3 & ~other.w3);
    }

    public void add(int cell) {
        switch (cell >> 6) {
            case 0 -> w0 |= 1L << cell;
            case 1 -> w1 |= 1L << cell;
            case 2 -> w2 |= 1L << cell;
            default -> w3 |= 1L << cell;
        }
    }

    public void remove(int cell) {
        switch (cell >> 6) {
            case 0 -> w0 &= ~(1L << cell);
            case 1 -> w1 &= ~(1L << cell);
            case 2 -> w2 &= ~(1L << cell);
            default -> w3 &= ~(1L << cell);
        }
    }

    public boolean contains(int cell) {
        long word = cell < 64 ? w0 : cell < 128 ? w1 : cell < 192 ? w2 : w3;
        return (word >>> cell & 1) != 0;
    }

    /** Removes the lowest cell and returns it, or -1 when there is none. */
    public int poll() {
        int cell = -1;
        if (w0 != 0) {
            cell = Long.numberOfTrailingZeros(w0);
            w0 &= w0 - 1;
        } else if (w1 != 0) {
            cell = 64 + Long.numberOfTrailingZeros(w1);
            w1 &= w1 - 1;
        } else if (w2 != 0) {
            cell = 128 + Long.numberOfTrailingZeros(w2);
            w2 &= w2 - 1;
        } else if (w3 != 0) {
            cell = 192 + Long.numberOfTrailingZeros(w3);
            w3 &= w3 - 1;
        }
        return cell;
    }

    public void clear() {
        w0 = 0;
        w1 = 0;
        w2 = 0;
        w3 = 0;
    }

    public void set(CellSet other) {
        w0 = other.w0;
        w1 = other.w1;
        w2 = other.w2;
        w3 = other.w3;
    }

    public void addAll(CellSet other) {
        w0 |= other.w0;
        w1 |= other.w1;
        w2 |= other.w2;
        w3 |= other.w3;
    }

    public void retainAll(CellSet other) {
        w0 &= other.w0;
        w1 &= other.w1;
        w2 &= other.w2;
        w3 &= other.w3;
    }

    public void removeAll(CellSet other) {
        w0 &= ~other.w0;
        w1 &= ~other.w1;
        w2 &= ~other.w2;
        w3 &= ~other.w3;
    }

    public boolean intersects(CellSet other) {
        return ((w0 & other.w0) | (w1 & other.w1) | (w2 & other.w2) | (w3 & other.w3)) != 0;
    }

    public boolean containsAll(CellSet other) {
        return ((~w0 & other.w0) | (~w1 & other.w1) | (~w2 & other.w2) | (~w3 & other.w3)) == 0;
    }

    public boolean isEmpty() {
        return (w0 | w1 | w2 | w3) == 0;
    }

    public int count() {
        return Long.bitCount(w0) + Long.bitCount(w1) + Long.bitCount(w2) + Long.bitCount(w3);
    }

    /** How many cells it shares with the other. */
    public int countIn(CellSet other) {
        return Long.bitCount(w0 & other.w0)
                + Long.bitCount(w1 & other.w1)
                + Long.bitCount(w2 & other.w2)
                + Long.bitCount(w3 & other.w3);
    }

    public CellSet copy() {
        return ofWords(w0, w1, w2, w3);
    }

    public int[] toArray() {
        CellSet rest = copy();
        int[] cells = new int[count()];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = rest.poll();
        }
        return cells;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CellSet set && w0 == set.w0 && w1 == set.w1 && w2 == set.w2 && w3 == set.w3;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(((w0 * 31 + w1) * 31 + w2) * 31 + w3);
    }
}
