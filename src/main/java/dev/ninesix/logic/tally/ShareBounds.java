package dev.ninesix.logic.tally;

import dev.ninesix.logic.clue.FillingTable;
import dev.ninesix.model.Budget;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The least and the most that one share can bring to each of some measures. They are found anew only when its options change. */
public final class ShareBounds {
    public final int[] least;
    public final int[] most;

    private final Share share;
    private final MeasureTable table;
    private final int[] options;
    private final int[] values;
    /** The entries that count. */
    private final int[] weighted;

    /** Whether four bits hold any weight that a digit can get in a row. */
    private final boolean hasKeys;

    public ShareBounds(Share share, MeasureTable table) {
        this.share = share;
        this.table = table;
        options = new int[share.cells.length];
        least = new int[table.measures.size()];
        most = new int[least.length];
        values = new int[least.length];
        weighted = IntStream.range(0, options.length)
                .filter(i -> share.weights[i] != 0)
                .toArray();
        hasKeys = Arrays.stream(share.weights).map(Math::abs).sum() < 16;
    }

    /** For one measure, from the options of every cell of the grid. */
    public static ShareBounds of(Share share, Measure measure, int[] grid, int size, Budget budget) {
        return new ShareBounds(share, new MeasureTable(List.of(measure), size)).update(grid, budget);
    }

    public ShareBounds update(int[] grid, Budget budget) {
        boolean same = true;
        for (int i = 0; i < options.length; i++) {
            same &= options[i] == grid[share.cells[i]];
            options[i] = grid[share.cells[i]];
        }
        FillingTable fillings = same || share.clue == null ? null : share.clue.fillings(options, budget);
        if (fillings != null) {
            overRows(fillings, budget);
        } else if (!same && share.isRun()) {
            least[0] = share.extreme(options, true);
            most[0] = share.extreme(options, false);
            budget.charge(options.length / 4);
        } else if (!same) {
            Arrays.fill(least, 0);
            Arrays.fill(most, 0);
            for (int i : weighted) {
                table.addBounds(options[i], share.weights[i], least, most);
            }
            budget.charge(least.length * weighted.length / 64);
        }
        return this;
    }

    private void overRows(FillingTable fillings, Budget budget) {
        Arrays.fill(least, Short.MAX_VALUE);
        Arrays.fill(most, Short.MIN_VALUE);
        // Rows with the same digits in another order count alike. A key has four bits for the weight of each digit.
        long[] lastKeys = new long[Long.SIZE];
        int taken = 0;
        for (int row = fillings.next(-1); row >= 0; row = fillings.next(row)) {
            long key = 0;
            for (int i : weighted) {
                key += (long) share.weights[i] << (4 * (fillings.digit(row, i) - 1));
            }
            int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> 58);
            if (lastKeys[slot] != key || key == 0 || !hasKeys) {
                lastKeys[slot] = key;
                take(fillings, row);
                taken++;
            }
        }
        budget.charge(1 + (4L * fillings.count() + taken * (8L + least.length)) / 64);
    }

    private void take(FillingTable fillings, int row) {
        Arrays.fill(values, 0);
        for (int i : weighted) {
            int weight = share.weights[i];
            int[] brought = table.ofDigit[fillings.digit(row, i) - 1];
            for (int measure = 0; measure < values.length; measure++) {
                values[measure] += weight * brought[measure];
            }
        }
        for (int measure = 0; measure < values.length; measure++) {
            least[measure] = Math.min(least[measure], values[measure]);
            most[measure] = Math.max(most[measure], values[measure]);
        }
    }
}
