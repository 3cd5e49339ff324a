package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Geometry;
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

public record GapLine(List<Cell> cells, int value) implements PairRule {
    public static final Kind KIND = Kind.of("gap-line", Footprint.WANDERING_LINE, GapLine.class)
            .captioned()
            .coloured("#ffb35c")
            .drawnInFpuzzles("whispers", Notation.Form.LINES);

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
        return new Gap(value);
    }

    @Override
    public List<Figure> look(Puzzle puzzle) {
        return List.of(new Figure.Line(cells, Figure.Stroke.SOLID), new Figure.Tag(cells.getFirst(), value + "+"));
    }

    @Override
    public Message rule(SquareGrid grid) {
        return new Message(KIND.key("rule-of-one"), Term.number(value));
    }

    private record Gap(int least) implements PairTest {
        @Override
        public boolean holds(int a, int b) {
            return Math.abs(a - b) >= least;
        }
    }
}
