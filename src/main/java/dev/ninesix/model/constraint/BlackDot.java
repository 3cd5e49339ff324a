package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import java.util.List;

public record BlackDot(List<Cell> cells) implements Dot {
    public static final Kind KIND = Kind.of("black-dot", Footprint.EDGE, BlackDot.class)
            .knownOnSight()
            .pairing(BlackDot::fits)
            .marked(Figure.Sign.BLACK_DOT, "")
            .inFpuzzles(Notation.listing("ratio", Notation.Form.CELLS).valued(size -> "2"));

    public static boolean fits(int a, int b) {
        return a == 2 * b || b == 2 * a;
    }
}
