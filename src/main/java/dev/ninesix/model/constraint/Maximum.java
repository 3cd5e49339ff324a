package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import java.util.List;

public record Maximum(List<Cell> cells) implements Extremum {
    public static final Kind KIND = Kind.of("maximum", Footprint.GROUP, Maximum.class)
            .pairing((a, b) -> a > b)
            .coloured("#d9dde4")
            .inFpuzzles(Notation.listing("maximum", Notation.Form.EACH_CELL));
}
