package dev.ninesix.logic.tally;

import dev.ninesix.logic.clue.FillingTable;
import dev.ninesix.logic.clue.TableClue;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Digits;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Some cells of a tally that are bounded together: those of one clue, those that only share a house, or a single cell. It
 * works on arrays that have the options of every cell of the grid.
 */
public final class Share {
    /** With a clue, all of its cells, of which those outside the tally have no weight. */
    public final int[] cells;

    public final int[] weights;
    public final @Nullable TableClue clue;

    private final int[] options;
    private final int[] supposed;

    Share(int[] cells, int[] weights, @Nullable TableClue clue) {
        this.cells = cells;
        this.weights = weights;
        this.clue = clue;
        options = new int[cells.length];
        supposed = new int[cells.length];
    }

    /** Cells that all lie in one house. */
    static Share ofHouse(int[] cells, int weight) {
        int[] weights = new int[cells.length];
        Arrays.fill(weights, weight);
        return new Share(cells, weights, null);
    }

    /** The cells that count. */
    public int[] weighted() {
        return IntStream.range(0, cells.length)
                .filter(i -> weights[i] != 0)
                .map(i -> cells[i])
                .toArray();
    }

    /** Keeps the options with which it can bring from the least to the most. */
    void keep(int[] grid, Measure measure, int least, int most, Budget budget) {
        for (int i = 0; i < cells.length; i++) {
            options[i] = grid[cells[i]];
        }
        FillingTable fillings = clue == null ? null : clue.fillings(options, budget);
        if (fillings != null) {
            budget.charge(fillings.count() / 8);
            for (int row = fillings.next(-1); row >= 0; row = fillings.next(row)) {
                int value = value(fillings, row, measure);
                if (value < least || value > most) {
                    fillings.deselect(row);
                }
            }
            fillings.keepSelected(options);
        } else if (!isRun()) {
            keepEach(measure, least, most);
        }
        for (int i = 0; i < cells.length; i++) {
            grid[cells[i]] &= isRun() ? within(i, least, most) : options[i];
        }
    }

    /** Whether it is several cells of one house and one weight. Only sums have such shares. */
    boolean isRun() {
        return clue == null && cells.length > 1;
    }

    /** Takes no account of how the cells bear on each other. */
    private void keepEach(Measure measure, int least, int most) {
        int rise = most;
        int fall = -least;
        for (int i = 0; i < cells.length; i++) {
            rise -= measure.least(options[i], weights[i]);
            fall += measure.most(options[i], weights[i]);
        }
        for (int i = 0; i < cells.length; i++) {
            int highest = measure.least(options[i], weights[i]) + rise;
            int lowest = measure.most(options[i], weights[i]) - fall;
            for (int rest = Math.min(rise, fall) < lowest + fall - highest + rise ? options[i] : 0;
                    rest != 0;
                    rest &= rest - 1) {
                int value = weights[i] * measure.of(Digits.lowest(rest));
                options[i] &= value < lowest || value > highest ? ~(rest & -rest) : -1;
            }
        }
    }

    /** In a run, only the highest and the lowest digits can be out of reach. */
    private int within(int entry, int least, int most) {
        int kept = options[entry];
        while (kept != 0 && !reaches(entry, Integer.highestOneBit(kept), least, most)) {
            kept &= ~Integer.highestOneBit(kept);
        }
        while (kept != 0 && !reaches(entry, kept & -kept, least, most)) {
            kept &= kept - 1;
        }
        return kept;
    }

    private boolean reaches(int entry, int digit, int least, int most) {
        for (int i = 0; i < cells.length; i++) {
            supposed[i] = i == entry ? digit : options[i] & ~digit;
        }
        return extreme(supposed, true) <= most && extreme(supposed, false) >= least;
    }

    /** Of a run. It takes at least the lowest digits that it has, and each cell at least its own lowest; likewise from the top. */
    int extreme(int[] options, boolean least) {
        boolean low = least == weights[0] > 0;
        int offered = 0;
        int each = 0;
        for (int i = 0; i < cells.length; i++) {
            offered |= options[i];
            each += low ? Digits.lowest(options[i]) : Digits.highest(options[i]);
        }
        int together = 0;
        for (int i = 0; i < cells.length; i++) {
            together += low ? Digits.lowest(offered) : Digits.highest(offered);
            offered ^= low ? offered & -offered : Integer.highestOneBit(offered);
        }
        return weights[0] * (low ? Math.max(each, together) : Math.min(each, together));
    }

    private int value(FillingTable fillings, int row, Measure measure) {
        int value = 0;
        for (int i = 0; i < cells.length; i++) {
            value += weights[i] * measure.of(fillings.digit(row, i));
        }
        return value;
    }
}
