package dev.ninesix.solve;

/**
 * A set of cells as four words, enough for the largest grid. Hot loops keep many of them end to end in one array.
 *
 * <pre>
 * word   0       1         2          3
 * cells  0..63   64..127   128..191   192..255
 * </pre>
 */
record CellSet(long w0, long w1, long w2, long w3) {
    static final int WORDS = 4;
    static final CellSet EMPTY = new CellSet(0, 0, 0, 0);

    static CellSet of(int... cells) {
        long[] words = new long[WORDS];
        for (int cell : cells) {
            words[cell >> 6] |= 1L << cell;
        }
        return read(words, 0);
    }

    /** The set at this index of an array of sets. */
    static CellSet read(long[] sets, int index) {
        int at = index * WORDS;
        return new CellSet(sets[at], sets[at + 1], sets[at + 2], sets[at + 3]);
    }

    /** Adds these cells to the set at this index of an array of sets. */
    void addTo(long[] sets, int index) {
        int at = index * WORDS;
        sets[at] |= w0;
        sets[at + 1] |= w1;
        sets[at + 2] |= w2;
        sets[at + 3] |= w3;
    }

    CellSet and(CellSet other) {
        return new CellSet(w0 & other.w0, w1 & other.w1, w2 & other.w2, w3 & other.w3);
    }

    CellSet or(CellSet other) {
        return new CellSet(w0 | other.w0, w1 | other.w1, w2 | other.w2, w3 | other.w3);
    }

    CellSet without(CellSet other) {
        return new CellSet(w0 & ~other.w0, w1 & ~other.w1, w2 & ~other.w2, w3 & ~other.w3);
    }

    boolean meets(CellSet other) {
        return ((w0 & other.w0) | (w1 & other.w1) | (w2 & other.w2) | (w3 & other.w3)) != 0;
    }

    boolean isEmpty() {
        return (w0 | w1 | w2 | w3) == 0;
    }

    int size() {
        return Long.bitCount(w0) + Long.bitCount(w1) + Long.bitCount(w2) + Long.bitCount(w3);
    }

    /** The lowest cell of a set that is not empty. */
    int first() {
        if ((w0 | w1) != 0) {
            return w0 != 0 ? Long.numberOfTrailingZeros(w0) : 64 + Long.numberOfTrailingZeros(w1);
        }
        return w2 != 0 ? 128 + Long.numberOfTrailingZeros(w2) : 192 + Long.numberOfTrailingZeros(w3);
    }

    int[] toArray() {
        int[] cells = new int[size()];
        long[] words = {w0, w1, w2, w3};
        int count = 0;
        for (int word = 0; word < WORDS; word++) {
            for (long rest = words[word]; rest != 0; rest &= rest - 1) {
                cells[count++] = word << 6 | Long.numberOfTrailingZeros(rest);
            }
        }
        return cells;
    }
}
