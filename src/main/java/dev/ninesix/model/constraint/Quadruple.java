package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Geometry;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.kind.FieldChecks;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import java.util.Collections;
import java.util.List;

public record Quadruple(List<Cell> cells, List<Integer> digits) implements Containing {
    public static final Kind KIND = Kind.of(
                    "quadruple", new Footprint(4, Footprint.Sense.ANY, Footprint.Arrangement.BLOCK), Quadruple.class)
            .inFpuzzles(Notation.listing("quadruple", Notation.Form.CELLS));

    @Override
    public void check(Geometry geometry) {
        FieldChecks.checkDigits(digits, cells.size(), "/digits", geometry);
    }

    @Override
    public List<Figure> look(Puzzle puzzle) {
        return List.of(new Figure.Corner(Collections.min(cells), digits));
    }
}
