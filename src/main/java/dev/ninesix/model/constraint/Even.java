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

public record Even(List<Cell> cells) implements Constraint {
    public static final Kind KIND = Kind.of(
                    "even",
                    Footprint.GROUP,
                    fields -> new Even(fields.cells()),
                    Wording.of("cell that is marked even", "{mark} holds an even digit")
                            .shownAs("a blue cell", "a cell with a grey square"))
            .coloured("#cfe2fb")
            .reasonedAs(Technique.PARITY, Technique.PARITY)
            .inFpuzzles(Notation.listing("even", Notation.Form.EACH_CELL).shownAs("a cell with a grey square"));

    @Override
    public Kind kind() {
        return KIND;
    }

    @Override
    public void state(Demands demands) {
        demands.allow(cells, digit -> digit % 2 == 0);
    }

    @Override
    public List<Figure> look(Puzzle puzzle) {
        return List.of(new Figure.Badges(cells, false));
    }
}
