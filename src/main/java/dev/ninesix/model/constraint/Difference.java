package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.PairTest;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import java.util.List;

public record Difference(List<Cell> cells, int value) implements NumberedRule, Dot {
    public static final Kind KIND = Kind.of("difference", Footprint.EDGE, Difference.class)
            .marked(Figure.Sign.WHITE_DOT, "")
            .inFpuzzles(Notation.listing("difference", Notation.Form.CELLS));

    @Override
    public PairTest test(int size) {
        return (a, b) -> Math.abs(a - b) == value;
    }
}
