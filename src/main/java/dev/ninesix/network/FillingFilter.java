package dev.ninesix.network;

import dev.ninesix.model.Digits;
import java.util.Arrays;

/**
 * A filter on a few cells as the list of its fillings, a bit for each. It is several times quicker than the filter that
 * it was listed from, and knows that peers differ. Digits that are alike share a column, and so their fillings.
 *
 * <pre>
 * words  | fillings 0..63: a word for each column, then one for each digit that they hold | fillings 64..127 ...
 * </pre>
 */
final class FillingFilter implements Filter {
    /** For each entry, the digits of its columns. */
    private final int[][] columns;

    private final int size;
    private final int width;
    private final int[] enabled;
    private final long[] used;
    private long[] words = {};
    private int count;
    private int needed;

    FillingFilter(int[][] columns, int size) {
        this.columns = columns;
        this.size = size;
        width = Arrays.stream(columns).mapToInt(own -> own.length).sum();
        enabled = new int[width];
        used = new long[width];
    }

    int count() {
        return count;
    }

    /** @param chosen for each entry, the index of one of its columns */
    void add(int[] chosen) {
        int at = count / Long.SIZE * (width + size);
        words = at < words.length ? words : Arrays.copyOf(words, 2 * at + width + size);
        for (int entry = 0, first = at; entry < columns.length; first += columns[entry++].length) {
            int digits = columns[entry][chosen[entry]];
            words[first + chosen[entry]] |= 1L << count;
            words[at + width + Integer.numberOfTrailingZeros(digits)] |= Digits.isSingle(digits) ? 1L << count : 0;
        }
        count++;
    }

    @Override
    public int narrow(int[] options) {
        for (int entry = 0, column = 0; entry < columns.length; entry++) {
            for (int digits : columns[entry]) {
                enabled[column] = -(digits & options[entry]) >> 31;
                used[column++] = 0;
            }
        }
        needed = Digits.all(size);
        int looked = 3 * width;
        for (int at = 0, done = 0; done < count; done += Long.SIZE, at += width + size) {
            long alive = -1L;
            for (int entry = 0, column = 0; entry < columns.length && alive != 0; entry++, looked += size) {
                long some = 0;
                for (int end = column + columns[entry].length; column < end; column++) {
                    some |= words[at + column] & enabled[column];
                }
                alive &= some;
            }
            if (alive != 0) {
                use(at, alive);
                looked += width + size;
            }
        }
        for (int entry = 0, column = 0; entry < columns.length; entry++) {
            int kept = 0;
            for (int digits : columns[entry]) {
                kept |= digits & -(Long.signum(used[column++]) & 1);
            }
            options[entry] &= kept;
        }
        return looked / 8;
    }

    @Override
    public int needed() {
        return needed;
    }

    private void use(int at, long alive) {
        for (int column = 0; column < width; column++) {
            used[column] |= words[at + column] & alive;
        }
        for (int rest = needed; rest != 0; rest &= rest - 1) {
            needed ^= (alive & ~words[at + width + Integer.numberOfTrailingZeros(rest)]) == 0 ? 0 : rest & -rest;
        }
    }
}
