package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Pair;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import java.util.List;

public record Maximum(List<Cell> cells) implements Extremum {
    public static final Kind KIND = Kind.of("maximum", Footprint.GROUP, Maximum.class)
            .captioned()
            .coloured("#d9dde4")
            .inFpuzzles(Notation.listing("maximum", Notation.Form.EACH_CELL));

    @Override
    public Pair ordered(Cell marked, Cell neighbour) {
        return new Pair(marked, neighbour);
    }
}
