package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.DemandReceiver;
import dev.ninesix.model.Technique;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import java.util.List;

/** The circle is the first cell. Digits may repeat. */
public record Arrow(List<Cell> cells) implements Constraint {
    public static final Kind KIND = Kind.of("arrow", Footprint.line(2).directed(), Arrow.class)
            .knownOnSight()
            .stroked(Figure.Stroke.THIN, Figure.Cap.CIRCLE, Figure.Cap.ARROWHEAD)
            .coloured("#7b8494")
            .inFpuzzles(Notation.listing("arrow", Notation.Form.ARROW));

    @Override
    public void state(DemandReceiver demands) {
        demands.reasonedAs(Technique.ARROW_RANGE, Technique.ARROW_SUPPORT);
        demands.linear(cells.subList(1, cells.size()), cells.subList(0, 1), 0);
    }
}
