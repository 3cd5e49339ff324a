package dev.ninesix.solve;

import static dev.ninesix.solve.BandLayout.LOWER;
import static dev.ninesix.solve.BandLayout.UPPER;

import java.util.Arrays;

/**
 * The candidates of a classic 9x9 sudoku, digit by digit in the {@link BandLayout}, with a saved copy for each guess.
 * Digits count from 0. A placed cell is taken from the other digits only when they are next looked at.
 *
 * <pre>
 * words  | digit 0: candidates upper, lower; placed upper, lower | digit 1 ... | open upper, lower |
 * </pre>
 */
final class BandCandidates {
    static final int STRIDE = 4;
    static final int OPEN = 9 * STRIDE;
    static final int ALL_DIGITS = 0x1FF;
    private static final int PLACED = 2;
    private static final int WORDS = OPEN + 2;

    final long[] words = new long[WORDS];

    private long[] saved = {};
    private int rounds;

    void reset(int[] candidates) {
        Arrays.fill(words, 0);
        for (int cell = 0; cell < 81; cell++) {
            int place = BandLayout.place(cell);
            int mask = candidates[cell] & ALL_DIGITS;
            // A cell with every digit is noted as a tenth, in the words for open cells, which spares a branch.
            for (int rest = mask + ((mask + 1) >>> 9); rest != 0; rest &= rest - 1) {
                words[Integer.numberOfTrailingZeros(rest) * STRIDE + (place >> 6)] |= 1L << place;
            }
        }
        for (int at = 0; at < OPEN; at += STRIDE) {
            words[at] |= words[OPEN];
            words[at + 1] |= words[OPEN + 1];
        }
        words[OPEN] = UPPER;
        words[OPEN + 1] = LOWER;
    }

    boolean isSolved() {
        return (words[OPEN] | words[OPEN + 1]) == 0;
    }

    int digitsAt(int place) {
        int digits = 0;
        for (int digit = 0; digit < 9; digit++) {
            digits |= (int) (words[digit * STRIDE + (place >> 6)] >>> place & 1) << digit;
        }
        return digits;
    }

    /** Takes the digit from the rest of the row, and leaves all else to propagation. */
    void put(int digit, int place) {
        words[digit * STRIDE + (place >> 6)] &= ~(BandLayout.ROW << ((place & 63) / 10 * 10)) | 1L << place;
    }

    /** Takes the digit from the cell, and puts the other if only one is left. Returns the digits that changed. */
    int ban(int digit, int place) {
        words[digit * STRIDE + (place >> 6)] &= ~(1L << place);
        int others = digitsAt(place);
        if ((others & (others - 1)) != 0) {
            return 1 << digit;
        }
        put(Integer.numberOfTrailingZeros(others), place);
        return 1 << digit | others;
    }

    /** Starts from the digits that have changed; false at a dead end. */
    boolean propagate(int changed) {
        long[] w = words;
        int stale = changed;
        while (stale != 0) {
            rounds++;
            int again = 0;
            for (; stale != 0; stale &= stale - 1) {
                int digit = Integer.numberOfTrailingZeros(stale);
                int at = digit * STRIDE;
                long upper = w[at] & ((w[OPEN] & ~BandLayout.rowsOf(w[at + PLACED])) | w[at + PLACED]);
                long lower = w[at + 1] & ((w[OPEN + 1] & ~BandLayout.rowsOf(w[at + PLACED + 1])) | w[at + PLACED + 1]);
                int across = BandLayout.rowTriads(upper, lower);
                upper &= BandLayout.upperOfRowTriads(across);
                lower &= BandLayout.lowerOfRowTriads(across);
                int down = BandLayout.columnTriads(upper, lower);
                if (down == 0) {
                    return false;
                }
                long upperLeft = upper & BandLayout.upperOfColumnTriads(down);
                long lowerLeft = lower & BandLayout.lowerOfColumnTriads(down);
                again |= any((upper ^ upperLeft) | (lower ^ lowerLeft)) << digit;
                w[at] = upperLeft;
                w[at + 1] = lowerLeft;
                w[at + PLACED] = BandLayout.alone(upperLeft);
                w[at + PLACED + 1] = BandLayout.alone(lowerLeft);
                w[OPEN] &= ~w[at + PLACED];
                w[OPEN + 1] &= ~w[at + PLACED + 1];
            }
            int found = sweep();
            if (found < 0) {
                return false;
            }
            stale = again | found;
        }
        return true;
    }

    /**
     * Places the naked singles. Returns the digits that need another look, or -1 for an empty cell. Two singles of one
     * digit in a row are neither alone in it, so the next two looks empty the row.
     */
    private int sweep() {
        long[] w = words;
        long onceUpper = 0;
        long twiceUpper = 0;
        long onceLower = 0;
        long twiceLower = 0;
        for (int at = 0; at < OPEN; at += STRIDE) {
            twiceUpper |= onceUpper & w[at];
            onceUpper |= w[at];
            twiceLower |= onceLower & w[at + 1];
            onceLower |= w[at + 1];
        }
        if (((w[OPEN] & ~onceUpper) | (w[OPEN + 1] & ~onceLower)) != 0) {
            return -1;
        }
        long singleUpper = w[OPEN] & ~twiceUpper;
        long singleLower = w[OPEN + 1] & ~twiceLower;
        w[OPEN] ^= singleUpper;
        w[OPEN + 1] ^= singleLower;
        long closedUpper = ~w[OPEN];
        long closedLower = ~w[OPEN + 1];
        int stale = 0;
        for (int digit = 0; digit < 9; digit++) {
            int at = digit * STRIDE;
            stale |= any(((w[at] & closedUpper) ^ w[at + PLACED]) | ((w[at + 1] & closedLower) ^ w[at + PLACED + 1]))
                    << digit;
            w[at + PLACED] |= w[at] & singleUpper;
            w[at + PLACED + 1] |= w[at + 1] & singleLower;
        }
        return stale;
    }

    private static int any(long cells) {
        return (int) (-cells >>> 63);
    }

    /** The rounds of propagation since this was last asked. */
    int takeRounds() {
        int taken = rounds;
        rounds = 0;
        return taken;
    }

    void save(int depth) {
        if ((depth + 1) * WORDS > saved.length) {
            saved = Arrays.copyOf(saved, (2 * depth + 2) * WORDS);
        }
        System.arraycopy(words, 0, saved, depth * WORDS, WORDS);
    }

    void restore(int depth) {
        System.arraycopy(saved, depth * WORDS, words, 0, WORDS);
    }

    /** Of a solved grid. */
    int[] digits() {
        int[] grid = new int[81];
        for (int digit = 0; digit < 9; digit++) {
            for (int half = 0; half < 2; half++) {
                for (long rest = words[digit * STRIDE + half]; rest != 0; rest &= rest - 1) {
                    grid[BandLayout.cell(half << 6 | Long.numberOfTrailingZeros(rest))] = digit + 1;
                }
            }
        }
        return grid;
    }
}
