package dev.ninesix.logic;

import dev.ninesix.logic.proof.Grounds;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Entry;
import dev.ninesix.model.Technique;
import java.util.List;

/**
 * One piece of reasoning, ready for a player to read.
 *
 * @param cells the cells to highlight
 * @param eliminations the candidates that it rules out; a placement does not list those of its row, column and box
 * @param grounds what it rests on; a trial rests on nothing
 */
public record Step(
        Technique technique,
        String explanation,
        List<Cell> cells,
        List<Entry> placements,
        List<Entry> eliminations,
        Grounds grounds) {
    public Step {
        cells = List.copyOf(cells);
        placements = List.copyOf(placements);
        eliminations = List.copyOf(eliminations);
    }
}
