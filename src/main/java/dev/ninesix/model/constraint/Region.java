package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.DemandReceiver;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import java.util.List;

public record Region(List<Cell> cells) implements Constraint {
    public static final Kind KIND = Kind.of("region", Footprint.GROUP, Region.class)
            .knownOnSight()
            .drawnAs(clue -> new Figure.Shade(clue.cells()))
            .coloured("#d5f0d8")
            .inFpuzzles(Notation.listing("extraregion", Notation.Form.SORTED_CELLS));

    @Override
    public void state(DemandReceiver demands) {
        demands.distinct(cells);
    }
}
