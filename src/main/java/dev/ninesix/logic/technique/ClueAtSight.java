package dev.ninesix.logic.technique;

import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.notes.Notes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a clue of several cells rules out by its placed digits alone, with no pencil marks. */
public final class ClueAtSight extends ClueFinder {
    public ClueAtSight(Notes notes, List<Clue> clues) {
        super(notes, Trigger.PLACEMENT, clues, Clue.signatures(clues), 0);
    }

    @Override
    public @Nullable Reason examine(Clue clue, int item) {
        for (int i = 0; i < clue.cells.length; i++) {
            int placed = notes.placed[clue.cells[i]];
            options[i] = placed == 0 ? notes.topology.allDigits : placed;
        }
        clue.narrowAtSight(options, notes.budget());
        clue.write(notes, options);
        return notes.awaitsReason() ? new Reason.AtSight(clue.origin.listed().atSight(), clue) : null;
    }
}
