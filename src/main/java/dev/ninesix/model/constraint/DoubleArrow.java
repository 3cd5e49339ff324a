package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.DemandReceiver;
import dev.ninesix.model.Technique;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import java.util.List;

public record DoubleArrow(List<Cell> cells) implements Constraint {
    public static final Kind KIND = Kind.of("double-arrow", Footprint.line(3), DoubleArrow.class)
            .stroked(Figure.Stroke.THIN, Figure.Cap.BARBED_CIRCLE, Figure.Cap.BARBED_CIRCLE)
            .coloured("#7b8494")
            .drawnInFpuzzles("doublearrow", Notation.Form.LINES);

    @Override
    public void state(DemandReceiver demands) {
        demands.reasonedAs(Technique.ARROW_RANGE, Technique.ARROW_SUPPORT);
        demands.linear(cells.subList(1, cells.size() - 1), List.of(cells.getFirst(), cells.getLast()), 0);
    }
}
