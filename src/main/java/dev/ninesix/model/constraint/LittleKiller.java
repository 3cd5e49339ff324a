package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.DemandReceiver;
import dev.ninesix.model.Geometry;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.kind.FieldChecks;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import java.util.List;

public record LittleKiller(List<Cell> cells, int sum) implements Constraint {
    public static final Kind KIND = Kind.of(
                    "little-killer",
                    Footprint.line(1).directed().arranged(Footprint.Arrangement.DIAGONAL),
                    LittleKiller.class)
            .captioned()
            .inFpuzzles(Notation.listing("littlekillersum", Notation.Form.OUTSIDE));

    @Override
    public Kind kind() {
        return KIND;
    }

    @Override
    public void check(Geometry geometry) {
        FieldChecks.checkAtLeast(1, sum, "sum", KIND);
    }

    @Override
    public void state(DemandReceiver demands) {
        demands.linear(cells, List.of(), sum);
    }

    @Override
    public List<Figure> look(Puzzle puzzle) {
        return List.of(new Figure.Outside(cells, sum));
    }
}
