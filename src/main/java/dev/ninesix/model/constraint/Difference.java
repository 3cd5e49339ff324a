package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Geometry;
import dev.ninesix.model.Pair;
import dev.ninesix.model.PairTest;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.kind.FieldChecks;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import dev.ninesix.model.message.Message;
import dev.ninesix.model.message.Term;
import java.util.List;

public record Difference(List<Cell> cells, int value) implements Dot {
    public static final Kind KIND = Kind.of("difference", Footprint.EDGE, Difference.class)
            .captioned()
            .inFpuzzles(Notation.listing("difference", Notation.Form.CELLS));

    @Override
    public Kind kind() {
        return KIND;
    }

    @Override
    public void check(Geometry geometry) {
        FieldChecks.checkAtLeast(1, value, "value", KIND);
    }

    @Override
    public PairTest test(int size) {
        return new Differing(value);
    }

    @Override
    public List<Figure> look(Puzzle puzzle) {
        return List.of(new Figure.OnEdge(Pair.of(cells), Figure.Sign.WHITE_DOT, String.valueOf(value)));
    }

    @Override
    public Message rule(SquareGrid grid) {
        return new Message(KIND.key("rule-of-one"), Term.number(value));
    }

    private record Differing(long value) implements PairTest {
        @Override
        public boolean holds(int a, int b) {
            return Math.abs(a - b) == value;
        }
    }
}
