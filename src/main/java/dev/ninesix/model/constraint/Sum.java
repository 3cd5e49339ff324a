package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.DemandReceiver;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import java.util.List;

public record Sum(List<Cell> cells, int sum) implements NumberedRule {
    public static final Kind KIND = Kind.of("sum", Footprint.GROUP, Sum.class).outlined(Figure.Fence.PLAIN);

    @Override
    public void state(DemandReceiver demands) {
        demands.linear(cells, List.of(), sum);
    }
}
