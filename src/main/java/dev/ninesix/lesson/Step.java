package dev.ninesix.lesson;

import dev.ninesix.lesson.proof.Grounds;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Entry;
import dev.ninesix.model.Technique;
import dev.ninesix.model.message.Message;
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
        List<Message> explanation,
        List<Cell> cells,
        List<Entry> placements,
        List<Entry> eliminations,
        Grounds grounds) {

    public Step {
        explanation = List.copyOf(explanation);
        cells = List.copyOf(cells);
        placements = List.copyOf(placements);
        eliminations = List.copyOf(eliminations);
    }
}
