package dev.ninesix.logic.clue;

import dev.ninesix.model.Budget;
import java.util.Arrays;

/**
 * The ways to fill some cells, with a selection among them.
 *
 * <pre>
 * rows      one long each, with the digit of entry i, less 1, in the bits from 4i
 * rowsWith  | entry 0 digit 1: words longs | entry 0 digit 2 | ...      bit r stands for row r
 * </pre>
 */
public final class FillingTable {
    private final int[] scope;
    private final long[] rows;
    private final int size;
    private final int words;
    private final long[] rowsWith;
    private final long[] selected;

    /** @param scope the options from which these are all the ways */
    FillingTable(int[] scope, long[] rows, int size) {
        this.scope = scope;
        this.rows = rows;
        this.size = size;
        words = (rows.length + Long.SIZE - 1) / Long.SIZE;
        rowsWith = new long[scope.length * size * words];
        selected = new long[words];
        for (int row = 0; row < rows.length; row++) {
            for (int entry = 0; entry < scope.length; entry++) {
                rowsWith[(entry * size + digit(row, entry) - 1) * words + (row >> 6)] |= 1L << row;
            }
        }
    }

    /** Selects the rows that keep to the options; false when those allow ways that it does not have. */
    boolean select(int[] options, Budget budget) {
        Arrays.fill(selected, -1L);
        if (rows.length % Long.SIZE != 0) {
            selected[words - 1] = (1L << rows.length) - 1;
        }
        for (int entry = 0; entry < scope.length; entry++) {
            if ((options[entry] & ~scope[entry]) != 0) {
                return false;
            }
            for (int rest = scope[entry] & ~options[entry]; rest != 0; rest &= rest - 1) {
                int at = (entry * size + Integer.numberOfTrailingZeros(rest)) * words;
                for (int word = 0; word < words; word++) {
                    selected[word] &= ~rowsWith[at + word];
                }
            }
        }
        budget.charge(1 + scope.length * words / 8);
        return true;
    }

    /** The first selected row after this one, or -1. Start from -1. */
    public int next(int row) {
        for (int word = (row + 1) >> 6; word < words; word++) {
            long rest = word == (row + 1) >> 6 ? selected[word] & -1L << (row + 1) : selected[word];
            if (rest != 0) {
                return word * Long.SIZE + Long.numberOfTrailingZeros(rest);
            }
        }
        return -1;
    }

    public int count() {
        int count = 0;
        for (long word : selected) {
            count += Long.bitCount(word);
        }
        return count;
    }

    public int digit(int row, int entry) {
        return (int) ((rows[row] >>> (4 * entry)) & 15) + 1;
    }

    public void deselect(int row) {
        selected[row >> 6] &= ~(1L << row);
    }

    /** Keeps the options that a selected row uses. */
    public void keepSelected(int[] options) {
        for (int entry = 0; entry < scope.length; entry++) {
            for (int rest = options[entry]; rest != 0; rest &= rest - 1) {
                int at = (entry * size + Integer.numberOfTrailingZeros(rest)) * words;
                int word = 0;
                while (word < words && (selected[word] & rowsWith[at + word]) == 0) {
                    word++;
                }
                options[entry] &= word < words ? -1 : ~(rest & -rest);
            }
        }
    }
}
