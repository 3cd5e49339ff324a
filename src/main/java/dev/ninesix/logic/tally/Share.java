package dev.ninesix.logic.tally;

import dev.ninesix.logic.clue.FillingTable;
import dev.ninesix.logic.clue.SumBounds;
import dev.ninesix.logic.clue.TableClue;
import dev.ninesix.model.Budget;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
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

    /** Writes the least and the most that it can bring to each measure. */
    public void bound(int[] grid, List<Measure> measures, int[] least, int[] most, Budget budget) {
        FillingTable fillings = read(grid, budget);
        if (fillings == null) {
            for (int i = 0; i < measures.size(); i++) {
                least[i] = extreme(options, measures.get(i), true);
                most[i] = extreme(options, measures.get(i), false);
            }
            return;
        }
        Arrays.fill(least, Short.MAX_VALUE);
        Arrays.fill(most, Short.MIN_VALUE);
        // Rows with the same digits in another order count alike, and a table has runs of those.
        BitSet seen = measures.size() > 1 && isPlain() ? new BitSet() : null;
        for (int row = fillings.next(-1); row >= 0; row = fillings.next(row)) {
            int digits = seen == null ? 0 : distinctDigits(fillings, row);
            if (seen != null && digits != 0 && seen.get(digits)) {
                continue;
            }
            if (seen != null) {
                seen.set(digits);
            }
            for (int i = 0; i < measures.size(); i++) {
                int value = digits == 0
                        ? value(fillings, row, measures.get(i))
                        : Integer.bitCount(digits & measures.get(i).digits());
                least[i] = Math.min(least[i], value);
                most[i] = Math.max(most[i], value);
            }
        }
        budget.charge(1 + fillings.count() / 4 + measures.size() / 4);
    }

    /** Keeps the options with which it can bring from the least to the most. */
    void keep(int[] grid, Measure measure, int least, int most, Budget budget) {
        FillingTable fillings = read(grid, budget);
        if (fillings != null) {
            budget.charge(fillings.count() / 8);
            for (int row = fillings.next(-1); row >= 0; row = fillings.next(row)) {
                int value = value(fillings, row, measure);
                if (value < least || value > most) {
                    fillings.deselect(row);
                }
            }
            fillings.keepSelected(options);
        }
        for (int i = 0; i < cells.length; i++) {
            grid[cells[i]] &= fillings == null ? within(i, measure, least, most) : options[i];
        }
    }

    /** Of a sum, only the highest and the lowest digits can be out of reach. */
    private int within(int entry, Measure measure, int least, int most) {
        int kept = options[entry];
        if (!measure.isSum()) {
            int inside = kept & measure.digits();
            return (reaches(entry, inside, measure, least, most) ? inside : 0)
                    | (reaches(entry, kept & ~inside, measure, least, most) ? kept & ~inside : 0);
        }
        while (kept != 0 && !reaches(entry, Integer.highestOneBit(kept), measure, least, most)) {
            kept &= ~Integer.highestOneBit(kept);
        }
        while (kept != 0 && !reaches(entry, kept & -kept, measure, least, most)) {
            kept &= kept - 1;
        }
        return kept;
    }

    private boolean reaches(int entry, int digits, Measure measure, int least, int most) {
        for (int i = 0; i < cells.length; i++) {
            supposed[i] = i == entry ? digits : clue == null ? options[i] & ~digits : options[i];
        }
        return extreme(supposed, measure, true) <= most && extreme(supposed, measure, false) >= least;
    }

    private @Nullable FillingTable read(int[] grid, Budget budget) {
        for (int i = 0; i < cells.length; i++) {
            options[i] = grid[cells[i]];
        }
        return clue == null ? null : clue.fillings(options, budget);
    }

    /** Cells with no clue have one weight, and differ. */
    private int extreme(int[] options, Measure measure, boolean least) {
        if (clue == null && measure.isSum()) {
            return weights[0]
                    * (least == weights[0] > 0
                            ? SumBounds.least(options, cells.length)
                            : SumBounds.most(options, cells.length));
        }
        int value = 0;
        for (int i = 0; i < cells.length; i++) {
            value += weights[i] * (least == weights[i] > 0 ? measure.least(options[i]) : measure.most(options[i]));
        }
        return value;
    }

    private boolean isPlain() {
        return Arrays.stream(weights).allMatch(weight -> weight == 0 || weight == 1);
    }

    /** The digits of the cells that count; 0 if one repeats. */
    private int distinctDigits(FillingTable fillings, int row) {
        int digits = 0;
        int repeated = 0;
        for (int i = 0; i < cells.length; i++) {
            int bit = weights[i] << fillings.digit(row, i) >> 1;
            repeated |= digits & bit;
            digits |= bit;
        }
        return repeated == 0 ? digits : 0;
    }

    private int value(FillingTable fillings, int row, Measure measure) {
        int value = 0;
        for (int i = 0; i < cells.length; i++) {
            value += weights[i] * measure.of(fillings.digit(row, i));
        }
        return value;
    }
}
