package dev.ninesix.shestoku;

import dev.ninesix.model.Budget;
import dev.ninesix.model.Technique;
import java.util.ArrayList;
import java.util.List;

/** A candidate goes when a short run of forced placements leads from it to a hexagon or a number with nothing left. */
record ForcingChain(int cell, int value) implements Argument {
    private static final int MOST_FORCED = 8;

    @Override
    public Technique technique() {
        return Technique.CLUE_CHAIN;
    }

    @Override
    public boolean apply(HexNotes notes, Budget budget) {
        return notes.has(cell, value) && !run(notes, budget).isEmpty() && notes.remove(cell, value);
    }

    /** The supposed placement, those that it forces, and the dead end. Empty when it meets none soon. */
    public List<Single> run(HexNotes start, Budget budget) {
        HexNotes notes = start.copy();
        List<Single> run = new ArrayList<>();
        for (Single next = new Single(cell, value, false); next != null; next = Single.find(notes)) {
            budget.charge(1 + notes.emptyCount() / 12);
            run.add(next);
            if (next.isDeadEnd()) {
                return run;
            }
            if (run.size() > 1 + MOST_FORCED) {
                break;
            }
            notes.place(next.cell(), next.value());
        }
        return List.of();
    }
}
