package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.DemandReceiver;
import dev.ninesix.model.Technique;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import java.util.List;

public record Renban(List<Cell> cells) implements Constraint {
    public static final Kind KIND = Kind.of("renban", Footprint.GROUP, Renban.class)
            .outlined(Figure.Fence.ROUNDED)
            .coloured("#8a45cf")
            .inFpuzzles(Notation.listing("renban", Notation.Form.LINES).twinned("Renban", "#F067F0"));

    @Override
    public void state(DemandReceiver demands) {
        demands.reasonedAs(Technique.RENBAN_RANGE, Technique.RENBAN_SUPPORT);
        demands.run(cells);
    }
}
