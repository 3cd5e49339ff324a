package dev.ninesix.logic.technique;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.model.Technique;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A placed digit leaves the other cells of its diagonal, window, cage or other unit beyond the frame. */
public final class NoRepeat extends Finder {
    private final Technique technique;
    private final List<Unit> units;

    public NoRepeat(Notes notes, Technique technique, List<Unit> units) {
        super(notes, Trigger.PLACEMENT, Unit.signatures(units.toArray(Unit[]::new), 0, units.size()), 0);
        this.technique = technique;
        this.units = units;
    }

    @Override
    public @Nullable Reason examine(int item) {
        Unit unit = units.get(item);
        int taken = 0;
        for (int cell : unit.cells) {
            notes.forbid(cell, taken & notes.placed[cell]);
            taken |= notes.placed[cell];
        }
        for (int i = 0; taken != 0 && i < unit.cells.length; i++) {
            notes.strike(unit.cells[i], taken);
        }
        return notes.awaitsReason() ? new Reason.Repeat(technique, unit) : null;
    }
}
