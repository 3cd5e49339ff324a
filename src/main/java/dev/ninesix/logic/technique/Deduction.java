package dev.ninesix.logic.technique;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Strike;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Entry;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A step as data: why it holds and what it does.
 *
 * @param finder with the item, where to look to find the step again; a trial has none
 */
public record Deduction(
        Reason reason,
        List<Strike> strikes,
        @Nullable Entry placement,
        @Nullable Finder finder,
        int item) {

    /** This step, to be repeated without striking from the cell. */
    public Deduction sparing(int cell) {
        return new Deduction(
                reason, strikes.stream().filter(strike -> strike.cell() != cell).toList(), placement, finder, item);
    }

    public int[] struckCells() {
        return strikes.stream().mapToInt(Strike::cell).toArray();
    }

    public int struckDigits() {
        return strikes.stream().mapToInt(Strike::digits).reduce(0, (a, b) -> a | b);
    }

    public List<Entry> eliminations() {
        List<Entry> entries = new ArrayList<>();
        for (Strike strike : strikes) {
            for (int rest = strike.digits(); rest != 0; rest &= rest - 1) {
                entries.add(new Entry(new Cell(strike.cell()), Digits.lowest(rest)));
            }
        }
        return entries;
    }

    /** Does again, to notes that lead to the same solution, whatever of it is still to do. */
    public void applyTo(Notes notes) {
        for (Strike strike : strikes) {
            notes.strike(strike.cell(), strike.digits());
        }
        if (placement != null && notes.placed[placement.cell().index()] == 0) {
            notes.place(placement.cell().index(), Digits.mask(placement.value()));
        }
    }
}
