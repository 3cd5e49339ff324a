package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import java.util.List;

public record WhiteDot(List<Cell> cells) implements Dot {
    public static final Kind KIND = Kind.of("white-dot", Footprint.EDGE, WhiteDot.class)
            .knownOnSight()
            .pairing(WhiteDot::fits)
            .marked(Figure.Sign.WHITE_DOT, "")
            .coloured("#ffffff")
            .inFpuzzles(Notation.listing("difference", Notation.Form.CELLS).valued(size -> "1"));

    public static boolean fits(int a, int b) {
        return Math.abs(a - b) == 1;
    }
}
