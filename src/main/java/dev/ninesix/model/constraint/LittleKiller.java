package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.DemandReceiver;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import java.util.List;

public record LittleKiller(List<Cell> cells, int sum) implements Constraint {
    public static final Kind KIND = Kind.of(
                    "little-killer",
                    new Footprint(1, Footprint.Sense.DIRECTED, Footprint.Arrangement.DIAGONAL),
                    LittleKiller.class)
            .inFpuzzles(Notation.listing("littlekillersum", Notation.Form.OUTSIDE));

    @Override
    public void state(DemandReceiver demands) {
        demands.linear(cells, List.of(), sum);
    }
}
