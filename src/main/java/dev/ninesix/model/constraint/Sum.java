package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.DemandReceiver;
import dev.ninesix.model.Geometry;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.kind.FieldChecks;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.message.Message;
import dev.ninesix.model.message.Term;
import java.util.List;

public record Sum(List<Cell> cells, int sum) implements Constraint {
    public static final Kind KIND = Kind.of("sum", Footprint.GROUP, Sum.class).captioned();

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
    public Message rule(SquareGrid grid) {
        return new Message(KIND.key("rule-of-one"), Term.number(sum));
    }

    @Override
    public List<Figure> look(Puzzle puzzle) {
        return List.of(new Figure.Outline(cells, Figure.Fence.PLAIN, String.valueOf(sum)));
    }
}
