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
            .captioned()
            .inFpuzzles(Notation.listing("ratio", Notation.Form.CELLS));

    @Override
    public PairTest test(int size) {
        return new Multiple(value);
    }

    private record Multiple(long value) implements PairTest {
        @Override
        public boolean holds(int a, int b) {
            return a == value * b || b == value * a;
        }
    }
}
