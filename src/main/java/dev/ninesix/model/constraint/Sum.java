package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Demands;
import dev.ninesix.model.Geometry;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.kind.Fields;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Wording;
import java.util.List;

public record Sum(List<Cell> cells, Integer sum) implements Constraint {
    public static final Kind KIND = Kind.of(
            "sum",
            Footprint.GROUP,
            fields -> new Sum(fields.cells(), fields.requiredSum()),
            Wording.of("sum", "the digits in {mark} add up to it, and may repeat")
                    .shownAs("a solid outline with a number", "a solid outline with a number"));

    @Override
    public Kind kind() {
        return KIND;
    }

    @Override
    public void check(Geometry geometry) {
        Fields.checkAtLeast(1, sum, "sum", KIND);
    }

    @Override
    public void state(Demands demands) {
        demands.linear(cells, List.of(), sum);
    }

    @Override
    public String rule(SquareGrid grid) {
        return "the digits of the sum add up to " + sum;
    }

    @Override
    public List<Figure> look(Puzzle puzzle) {
        return List.of(new Figure.Outline(cells, Figure.Fence.PLAIN, sum.toString()));
    }
}
