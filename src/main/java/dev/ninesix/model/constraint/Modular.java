package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import java.util.List;

public record Modular(List<Cell> cells) implements ThreeSorts {
    public static final Kind KIND = Kind.of("modular", Footprint.WANDERING_LINE, Modular.class)
            .coloured("#6fd0c8")
            .drawnInFpuzzles("modularline", Notation.Form.LINES);

    @Override
    public int sort(int digit, int size) {
        return digit % 3;
    }
}
