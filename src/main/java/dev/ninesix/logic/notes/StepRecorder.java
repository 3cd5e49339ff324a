package dev.ninesix.logic.notes;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Entry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Writes down what one step does to the notes. */
public final class StepRecorder {
    private final List<Strike> strikes = new ArrayList<>();
    private @Nullable Entry placement;
    private int @Nullable [] found;

    /**
     * From now on, strikes are written down and not made, so that every finder looks at the same notes. They gather in
     * the array, a mask for each cell, and none that is in it is written down again.
     */
    public void collectInto(int[] struck) {
        found = struck;
    }

    void recordPlacement(int cell, int bit) {
        placement = new Entry(new Cell(cell), Digits.lowest(bit));
    }

    /** Those of the digits that may be struck from the cell. */
    int admissible(int cell, int digits) {
        return found == null ? digits : digits & ~found[cell];
    }

    /** Writes down the admissible digits as struck, and returns those that are to leave the notes. */
    int admitStrike(int cell, int digits) {
        int admitted = admissible(cell, digits);
        if (admitted == 0) {
            return 0;
        }
        int index = 0;
        while (index < strikes.size() && strikes.get(index).cell() != cell) {
            index++;
        }
        int earlier = index < strikes.size() ? strikes.remove(index).digits() : 0;
        strikes.add(new Strike(cell, earlier | admitted));
        if (found == null) {
            return admitted;
        }
        found[cell] |= admitted;
        return 0;
    }

    boolean isBlank() {
        return placement == null && strikes.isEmpty();
    }

    /** The one cell that lost candidates, or -1 when there are none or several. */
    public int onlyStruckCell() {
        return strikes.size() == 1 ? strikes.getFirst().cell() : -1;
    }

    /** Returns the step, and clears the record for the next. */
    public <T> T close(BiFunction<List<Strike>, @Nullable Entry, T> asStep) {
        strikes.sort(Comparator.comparingInt(Strike::cell));
        T step = asStep.apply(List.copyOf(strikes), placement);
        strikes.clear();
        placement = null;
        return step;
    }
}
