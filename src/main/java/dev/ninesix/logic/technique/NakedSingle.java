package dev.ninesix.logic.technique;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Technique;
import org.jspecify.annotations.Nullable;

/** A cell with one candidate left holds it. */
public final class NakedSingle extends Finder {
    public NakedSingle(Notes notes) {
        super(notes, Trigger.ANY_CHANGE, eachCell(notes.marks.length), 0);
    }

    @Override
    public @Nullable Reason examine(int cell) {
        if (Digits.isSingle(notes.marks[cell])) {
            notes.place(cell, notes.marks[cell]);
        }
        return notes.awaitsReason() ? new Reason.OnlyDigit(Technique.NAKED_SINGLE) : null;
    }
}
