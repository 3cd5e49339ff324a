package dev.ninesix.logic.technique;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.model.Technique;
import org.jspecify.annotations.Nullable;

/** A cell with one candidate left holds it. */
public final class NakedSingle extends CellFinder {
    public NakedSingle(Notes notes) {
        super(notes, Trigger.ANY_CHANGE, false);
    }

    @Override
    public @Nullable Reason examine(int cell) {
        notes.place(cell, notes.marks[cell]);
        return notes.awaitsReason() ? new Reason.OnlyDigit(Technique.NAKED_SINGLE) : null;
    }
}
