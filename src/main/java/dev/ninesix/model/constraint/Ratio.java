package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.PairTest;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import java.util.List;

public record Ratio(List<Cell> cells, int value) implements NumberedRule, Dot {
    public static final Kind KIND = Kind.of("ratio", Footprint.EDGE, Ratio.class)
            .marked(Figure.Sign.BLACK_DOT, "")
            .inFpuzzles(Notation.listing("ratio", Notation.Form.CELLS));

    @Override
    public PairTest test(int size) {
        return (a, b) -> a == (long) value * b || b == (long) value * a;
    }
}
