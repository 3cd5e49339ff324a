package dev.ninesix.logic.notes;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Entry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Writes down what one step does to the notes. To repeat an earlier step, it admits only what that step did. */
public final class Journal {
    private final List<Strike> strikes = new ArrayList<>();
    private @Nullable Entry placement;
    private @Nullable List<Strike> original;

    /** Admits only these strikes from now on; with null, anything. */
    public void limitTo(@Nullable List<Strike> earlier) {
        original = earlier;
    }

    void recordPlacement(int cell, int bit) {
        placement = new Entry(new Cell(cell), Digits.lowest(bit));
    }

    /** Those of the digits that may be struck from the cell. */
    int admissible(int cell, int digits) {
        if (original == null) {
            return digits;
        }
        for (Strike strike : original) {
            if (strike.cell() == cell) {
                return digits & strike.digits();
            }
        }
        return 0;
    }

    /** Writes down the admissible digits as struck, and returns them. */
    int admitStrike(int cell, int digits) {
        int admitted = admissible(cell, digits);
        if (admitted == 0) {
            return 0;
        }
        for (int i = 0; i < strikes.size(); i++) {
            if (strikes.get(i).cell() == cell) {
                strikes.set(i, new Strike(cell, strikes.get(i).digits() | admitted));
                return admitted;
            }
        }
        strikes.add(new Strike(cell, admitted));
        return admitted;
    }

    boolean isBlank() {
        return placement == null && strikes.isEmpty();
    }

    /** The one cell that lost candidates, or -1 when there are none or several. */
    public int onlyStruckCell() {
        return strikes.size() == 1 ? strikes.getFirst().cell() : -1;
    }

    /** Ends the step, and starts a blank page. */
    public <T> T close(BiFunction<List<Strike>, @Nullable Entry, T> asStep) {
        strikes.sort(Comparator.comparingInt(Strike::cell));
        T step = asStep.apply(List.copyOf(strikes), placement);
        strikes.clear();
        placement = null;
        return step;
    }
}
