package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Pair;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import dev.ninesix.model.kind.Wording;
import java.util.List;

public record Minimum(List<Cell> cells) implements Extremum {
    public static final Kind KIND = Kind.of(
                    "minimum",
                    Footprint.GROUP,
                    fields -> new Minimum(fields.cells()),
                    Wording.of("minimum cell", "{mark} is lower than each neighbour that is not one too")
                            .shownAs("a cell with signs that point into it", "a cell with signs that point into it"))
            .coloured("#efe6d8")
            .inFpuzzles(Notation.listing("minimum", Notation.Form.EACH_CELL));

    @Override
    public Kind kind() {
        return KIND;
    }

    @Override
    public Pair ordered(Cell marked, Cell neighbour) {
        return new Pair(neighbour, marked);
    }
}
