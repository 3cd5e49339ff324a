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
final class Bands {
    static final int STRIDE = 4;
    static final int OPEN = 9 * STRIDE;
    static final int ALL_DIGITS = 0x1FF;
    private static final int PLACED = 2;
    private static final int WORDS = OPEN + 2;

    final long[] words = new long[WORDS];

    private long[] saved = new long[WORDS * 16];
    private int rounds;

    void reset(int[] candidates) {
        Arrays.fill(words, 0);
        long freeUpper = 0;
        long freeLower = 0;
        for (int cell = 0; cell < 81; cell++) {
            int place = BandLayout.place(cell);
            int mask = candidates[cell] & ALL_DIGITS;
            if (mask != ALL_DIGITS) {
                for (int rest = mask; rest != 0; rest &= rest - 1) {
                    words[Integer.numberOfTrailingZeros(rest) * STRIDE + (place >> 6)] |= 1L << place;
                }
            } else if (place < 64) {
                freeUpper |= 1L << place;
            } else {
                freeLower |= 1L << place;
            }
        }
        for (int at = 0; at < OPEN; at += STRIDE) {
            words[at] |= freeUpper;
            words[at + 1] |= freeLower;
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
        if (!Masks.isSingle(others)) {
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
                long upper = w[at] & (w[OPEN] | w[at + PLACED]);
                long lower = w[at + 1] & (w[OPEN + 1] | w[at + PLACED + 1]);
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
            int found = sweep(0) | sweep(1);
            if (found < 0) {
                return false;
            }
            stale = again | found;
        }
        return true;
    }

    /** Puts the naked singles of one word. Returns the digits that need another look, or -1 for an empty cell. */
    private int sweep(int half) {
        long[] w = words;
        long open = w[OPEN + half];
        long once = 0;
        long twice = 0;
        int stale = 0;
        for (int digit = 0; digit < 9; digit++) {
            long cells = w[digit * STRIDE + half];
            twice |= once & cells;
            once |= cells;
            stale |= any((cells & ~open) ^ w[digit * STRIDE + PLACED + half]) << digit;
        }
        if ((open & ~once) != 0) {
            return -1;
        }
        for (long singles = open & ~twice; singles != 0; singles &= singles - 1) {
            int place = half << 6 | Long.numberOfTrailingZeros(singles);
            int digits = digitsAt(place);
            if (digits == 0) {
                return -1;
            }
            put(Integer.numberOfTrailingZeros(digits), place);
            stale |= digits;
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
            saved = Arrays.copyOf(saved, saved.length * 2);
        }
        System.arraycopy(words, 0, saved, depth * WORDS, WORDS);
    }

    void restore(int depth) {
        System.arraycopy(saved, depth * WORDS, words, 0, WORDS);
    }

    /** Writes out a solved grid. */
    void read(int[] grid) {
        for (int digit = 0; digit < 9; digit++) {
            for (int half = 0; half < 2; half++) {
                for (long rest = words[digit * STRIDE + half]; rest != 0; rest &= rest - 1) {
                    grid[BandLayout.cell(half << 6 | Long.numberOfTrailingZeros(rest))] = digit + 1;
                }
            }
        }
    }
}
