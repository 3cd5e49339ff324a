package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import java.util.List;

public record ParityLine(List<Cell> cells) implements PairRule {
    public static final Kind KIND = Kind.of("parity-line", Footprint.WANDERING_LINE, ParityLine.class)
            .pairing((a, b) -> (a + b) % 2 == 1)
            .coloured("#f59a9a");
}
