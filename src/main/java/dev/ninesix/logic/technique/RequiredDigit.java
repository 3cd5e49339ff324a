package dev.ninesix.logic.technique;

import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.model.Technique;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A digit that a clue must hold leaves every cell that sees all its places in the clue. */
public final class RequiredDigit extends ClueFinder {
    private final Technique technique;

    public RequiredDigit(Notes notes, Technique technique, List<? extends Clue> clues) {
        super(notes, Trigger.ANY_CHANGE, clues, Clue.signatures(clues), 0);
        this.technique = technique;
    }

    @Override
    public @Nullable Reason examine(Clue clue, int item) {
        if (clue.read(notes, options) < 2 || clue.cells.length >= Integer.SIZE) {
            return null;
        }
        int required = clue.required(options, notes.budget()) & ~notes.placedIn(clue.cells);
        while (required != 0) {
            int positions = positions(clue, required & -required);
            int digits = 0;
            for (int rest = required; rest != 0; rest &= rest - 1) {
                digits |= positions(clue, rest & -rest) == positions ? rest & -rest : 0;
            }
            required &= ~digits;
            if (positions != 0) {
                notes.strikeSeeing(notes.topology.drawnSight(), clue.cells, positions, digits);
            }
            if (notes.awaitsReason()) {
                return new Reason.Required(technique, clue, digits, Unit.pick(clue.cells, positions));
            }
        }
        return null;
    }

    private int positions(Clue clue, int bit) {
        int positions = 0;
        for (int i = 0; i < clue.cells.length; i++) {
            positions |= (notes.marks[clue.cells[i]] & bit) != 0 ? 1 << i : 0;
        }
        return positions;
    }
}
