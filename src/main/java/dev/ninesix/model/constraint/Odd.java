package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.DemandReceiver;
import dev.ninesix.model.Technique;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import java.util.List;

public record Odd(List<Cell> cells) implements Constraint {
    public static final Kind KIND = Kind.of("odd", Footprint.GROUP, Odd.class)
            .drawnAs(clue -> new Figure.Badges(clue.cells(), true))
            .coloured("#fde7b3")
            .inFpuzzles(Notation.listing("odd", Notation.Form.EACH_CELL));

    @Override
    public void state(DemandReceiver demands) {
        demands.reasonedAs(Technique.PARITY, Technique.PARITY);
        demands.allow(cells, digit -> digit % 2 == 1);
    }
}
