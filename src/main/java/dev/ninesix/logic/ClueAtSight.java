package dev.ninesix.logic;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a cage, a renban, an arrow or a sandwich rules out by its placed digits alone, with no pencil marks. */
final class ClueAtSight extends ClueRule {
    ClueAtSight(Notes notes, List<Clue> clues) {
        super(notes, Trigger.PLACEMENT, clues, Clue.signatures(clues), 0);
    }

    @Override
    @Nullable
    Reason examine(Clue clue, int item) {
        for (int i = 0; i < clue.cells.length; i++) {
            int placed = notes.placed[clue.cells[i]];
            options[i] = placed == 0 ? notes.topology.allDigits : placed;
        }
        clue.narrowAtSight(options, notes.budget());
        clue.write(notes, options);
        return notes.awaitsReason() ? new Reason.AtSight(clue.sightTechnique(), clue) : null;
    }
}
