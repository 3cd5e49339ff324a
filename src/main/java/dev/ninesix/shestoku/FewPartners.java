package dev.ninesix.shestoku;

import dev.ninesix.model.Budget;
import dev.ninesix.model.Technique;

/** A number needs a different partner for each empty hexagon that its own is connected to. */
record FewPartners(int value) implements Argument {
    @Override
    public Technique technique() {
        return Technique.NO_PARTNER;
    }

    @Override
    public boolean apply(HexNotes notes, Budget budget) {
        budget.charge(1 + notes.emptyCount() / 30);
        int partners = notes.partnersLeft(value);
        boolean changed = false;
        for (int i = 0; i < notes.emptyCount(); i++) {
            int cell = notes.emptyCell(i);
            if (notes.network().neighbours(cell).length > partners && notes.emptyNeighbours(cell).length > partners) {
                changed |= notes.remove(cell, value);
            }
        }
        return changed;
    }
}
