package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import java.util.List;

public record Minimum(List<Cell> cells) implements Extremum {
    public static final Kind KIND = Kind.of("minimum", Footprint.GROUP, Minimum.class)
            .pairing((a, b) -> a > b)
            .coloured("#efe6d8")
            .inFpuzzles(Notation.listing("minimum", Notation.Form.EACH_CELL));
}
