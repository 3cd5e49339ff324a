package dev.ninesix.logic;

import org.jspecify.annotations.Nullable;

/** A cell with one candidate left holds it. */
final class NakedSingle extends CellRule {
    NakedSingle(Notes notes) {
        super(notes, Trigger.ANY_CHANGE, false);
    }

    @Override
    @Nullable
    Reason examine(int cell) {
        notes.place(cell, notes.marks[cell]);
        return notes.awaitsReason() ? new Reason.OnlyDigit(Technique.NAKED_SINGLE) : null;
    }
}
