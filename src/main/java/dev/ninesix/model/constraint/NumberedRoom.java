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

public record NumberedRoom(List<Cell> cells, Integer value) implements Constraint {
    public static final Kind KIND = Kind.of(
            "numbered-room",
            Footprint.OUTSIDE,
            fields -> new NumberedRoom(fields.cells(), fields.requiredValue()),
            Wording.of("numbered room", "{mark} is the Xth digit from there, where X is the first digit")
                    .shownAs("a number outside the grid", "a number outside the grid"));

    @Override
    public Kind kind() {
        return KIND;
    }

    @Override
    public void check(Geometry geometry) {
        Fields.checkDigit(value, "/value", geometry);
    }

    @Override
    public void state(Demands demands) {
        demands.point(cells.getFirst(), cells, value);
    }

    @Override
    public List<Figure> look(Puzzle puzzle) {
        return List.of(new Figure.Outside(cells, value));
    }

    @Override
    public String rule(SquareGrid grid) {
        return "the digit in " + grid.name(cells.getFirst()) + " says how far along its line the " + value + " stands";
    }
}
