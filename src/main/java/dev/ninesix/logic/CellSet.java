package dev.ninesix.logic;

/**
 * A mutable set of up to 256 cells. Four fields, not an array, so that an operation is straight-line code.
 *
 * <pre>
 * field  w3          w2          w1         w0
 * cell   255 .. 192  191 .. 128  127 .. 64  63 .. 0
 * </pre>
 */
final class CellSet {
    private long w0;
    private long w1;
    private long w2;
    private long w3;

    static CellSet of(int[] cells) {
        CellSet set = new CellSet();
        for (int cell : cells) {
            set.add(cell);
        }
        return set;
    }

    /**
     * The cells folded into one word, with cell c on bit c mod 64. Two sets that share a cell share a bit, so a rule
     * whose signature misses that of the changes has nothing new to look at.
     */
    static long signature(int[] cells) {
        long signature = 0;
        for (int cell : cells) {
            signature |= 1L << cell;
        }
        return signature;
    }

    void add(int cell) {
        switch (cell >> 6) {
            case 0 -> w0 |= 1L << cell;
            case 1 -> w1 |= 1L << cell;
            case 2 -> w2 |= 1L << cell;
            default -> w3 |= 1L << cell;
        }
    }

    void remove(int cell) {
        switch (cell >> 6) {
            case 0 -> w0 &= ~(1L << cell);
            case 1 -> w1 &= ~(1L << cell);
            case 2 -> w2 &= ~(1L << cell);
            default -> w3 &= ~(1L << cell);
        }
    }

    boolean contains(int cell) {
        long word = cell < 64 ? w0 : cell < 128 ? w1 : cell < 192 ? w2 : w3;
        return (word >>> cell & 1) != 0;
    }

    /** Removes the lowest cell and returns it, or -1 when there is none. */
    int poll() {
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

    void clear() {
        w0 = 0;
        w1 = 0;
        w2 = 0;
        w3 = 0;
    }

    void set(CellSet other) {
        w0 = other.w0;
        w1 = other.w1;
        w2 = other.w2;
        w3 = other.w3;
    }

    void addAll(CellSet other) {
        w0 |= other.w0;
        w1 |= other.w1;
        w2 |= other.w2;
        w3 |= other.w3;
    }

    void retainAll(CellSet other) {
        w0 &= other.w0;
        w1 &= other.w1;
        w2 &= other.w2;
        w3 &= other.w3;
    }

    void removeAll(CellSet other) {
        w0 &= ~other.w0;
        w1 &= ~other.w1;
        w2 &= ~other.w2;
        w3 &= ~other.w3;
    }

    boolean intersects(CellSet other) {
        return ((w0 & other.w0) | (w1 & other.w1) | (w2 & other.w2) | (w3 & other.w3)) != 0;
    }

    boolean containsAll(CellSet other) {
        return ((~w0 & other.w0) | (~w1 & other.w1) | (~w2 & other.w2) | (~w3 & other.w3)) == 0;
    }

    boolean isEmpty() {
        return (w0 | w1 | w2 | w3) == 0;
    }

    int count() {
        return Long.bitCount(w0) + Long.bitCount(w1) + Long.bitCount(w2) + Long.bitCount(w3);
    }

    CellSet copy() {
        CellSet copy = new CellSet();
        copy.set(this);
        return copy;
    }

    int[] toArray() {
        CellSet rest = copy();
        int[] cells = new int[count()];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = rest.poll();
        }
        return cells;
    }
}
