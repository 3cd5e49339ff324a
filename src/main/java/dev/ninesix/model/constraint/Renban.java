package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Demands;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.Technique;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import dev.ninesix.model.kind.Wording;
import java.util.List;

public record Renban(List<Cell> cells) implements Constraint {
    public static final Kind KIND = Kind.of(
                    "renban",
                    Footprint.GROUP,
                    fields -> new Renban(fields.cells()),
                    Wording.of("renban", "{mark} holds a run of consecutive digits, in any order")
                            .shownAs("a purple outline", "a rounded outline"))
            .coloured("#8a45cf")
            .reasonedAs(Technique.RENBAN_RANGE, Technique.RENBAN_SUPPORT)
            .inFpuzzles(Notation.listing("renban", Notation.Form.LINES)
                    .twinned("Renban", "#F067F0")
                    .shownAs("a pink line or outline"));

    @Override
    public Kind kind() {
        return KIND;
    }

    @Override
    public void state(Demands demands) {
        demands.run(cells);
    }

    @Override
    public List<Figure> look(Puzzle puzzle) {
        return List.of(new Figure.Outline(cells, Figure.Fence.ROUNDED, ""));
    }
}
