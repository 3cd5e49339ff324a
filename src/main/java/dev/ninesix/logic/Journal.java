package dev.ninesix.logic;

import dev.ninesix.model.Cell;
import dev.ninesix.network.Digits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes down what one step does to the notes. To repeat an earlier step, it admits only what that step did. */
final class Journal {
    private final List<Deduction.Strike> strikes = new ArrayList<>();
    private @Nullable Entry placement;
    private @Nullable Deduction original;

    /** Admits only the strikes of this step from now on; with null, anything. */
    void limitTo(@Nullable Deduction step) {
        original = step;
    }

    void recordPlacement(int cell, int bit) {
        placement = new Entry(new Cell(cell), Digits.lowest(bit));
    }

    /** Those of the digits that may be struck from the cell. */
    int admissible(int cell, int digits) {
        return original == null ? digits : digits & original.struckFrom(cell);
    }

    /** Writes down the admissible digits as struck, and returns them. */
    int admitStrike(int cell, int digits) {
        int admitted = admissible(cell, digits);
        if (admitted == 0) {
            return 0;
        }
        for (int i = 0; i < strikes.size(); i++) {
            if (strikes.get(i).cell() == cell) {
                strikes.set(i, new Deduction.Strike(cell, strikes.get(i).digits() | admitted));
                return admitted;
            }
        }
        strikes.add(new Deduction.Strike(cell, admitted));
        return admitted;
    }

    boolean isBlank() {
        return placement == null && strikes.isEmpty();
    }

    /** The one cell that lost candidates, or -1 when there are none or several. */
    int onlyStruckCell() {
        return strikes.size() == 1 ? strikes.getFirst().cell() : -1;
    }

    /** Ends the step, and starts a blank page. */
    Deduction close(Reason reason, @Nullable Rule rule, int item) {
        strikes.sort(Comparator.comparingInt(Deduction.Strike::cell));
        Deduction step = new Deduction(reason, List.copyOf(strikes), placement, rule, item);
        strikes.clear();
        placement = null;
        return step;
    }
}
