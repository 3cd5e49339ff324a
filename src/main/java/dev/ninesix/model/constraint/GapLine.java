package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.PairTest;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import java.util.List;

public record GapLine(List<Cell> cells, int value) implements NumberedRule, PairRule {
    public static final Kind KIND = Kind.of("gap-line", Footprint.WANDERING_LINE, GapLine.class)
            .coloured("#ffb35c")
            .drawnInFpuzzles("whispers", Notation.Form.LINES);

    @Override
    public PairTest test(int size) {
        return (a, b) -> Math.abs(a - b) >= value;
    }

    @Override
    public List<Figure> look(Puzzle puzzle) {
        return List.of(new Figure.Line(cells, Figure.Stroke.SOLID), new Figure.Tag(cells.getFirst(), value + "+"));
    }
}
