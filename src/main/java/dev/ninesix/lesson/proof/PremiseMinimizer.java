package dev.ninesix.lesson.proof;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Strike;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** Finds which of the missing candidates of some cells an argument cannot do without, by putting them back. */
public final class PremiseMinimizer {
    /** Past this many cells, a cell's candidates are needed whole or not at all. */
    private static final int MOST_CELLS_IN_DETAIL = 24;

    private final Notes notes;
    private final int[] options;
    private final Predicate<int[]> holds;

    private PremiseMinimizer(Notes notes, int[] options, Predicate<int[]> holds) {
        this.notes = notes;
        this.options = options;
        this.holds = holds;
    }

    /**
     * Widens the options as far as the argument still holds. A placed cell stays as it is, or is forgotten.
     *
     * @param cost of relying on a cell's lack of a digit, given as a mask; the dearest are put back first
     * @param holds must not change the options
     */
    public static void widen(Notes notes, int[] options, int[] cells, IntBinaryOperator cost, Predicate<int[]> holds) {
        new PremiseMinimizer(notes, options, holds).widen(cells, cost);
    }

    private void widen(int[] cells, IntBinaryOperator cost) {
        List<Strike> missing = new ArrayList<>();
        for (int cell : cells) {
            boolean inDetail = notes.placed[cell] == 0 && cells.length <= MOST_CELLS_IN_DETAIL;
            for (int rest = inDetail ? notes.topology.allDigits & ~options[cell] : 0; rest != 0; rest &= rest - 1) {
                missing.add(new Strike(cell, rest & -rest));
            }
        }
        ToIntFunction<Strike> price = lack -> cost.applyAsInt(lack.cell(), lack.digits());
        missing.stream()
                .filter(lack -> price.applyAsInt(lack) > 0)
                .sorted(Comparator.comparingInt(price).reversed())
                .forEachOrdered(lack -> putBack(lack.cell(), lack.digits()));
        for (boolean placed : new boolean[] {false, true}) {
            for (int cell : cells) {
                if (notes.placed[cell] != 0 == placed) {
                    putBack(cell, notes.topology.allDigits);
                }
            }
        }
        missing.stream()
                .filter(lack -> price.applyAsInt(lack) == 0)
                .forEachOrdered(lack -> putBack(lack.cell(), lack.digits()));
    }

    private void putBack(int cell, int digits) {
        int before = options[cell];
        if ((digits & ~before) != 0) {
            notes.budget().charge(1 + options.length / 128);
            options[cell] |= digits;
            options[cell] = holds.test(options) ? options[cell] : before;
        }
    }
}
