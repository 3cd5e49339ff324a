package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Geometry;
import dev.ninesix.model.Pair;
import dev.ninesix.model.PairTest;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.kind.Fields;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import dev.ninesix.model.kind.Wording;
import java.util.List;

public record Difference(List<Cell> cells, Integer value) implements Dot {
    public static final Kind KIND = Kind.of(
                    "difference",
                    Footprint.EDGE,
                    fields -> new Difference(fields.cells(), fields.requiredValue()),
                    Wording.of("difference dot", "digits joined by {mark} differ by that number")
                            .shownAs("a white dot with a number", "a white dot with a number"))
            .inFpuzzles(Notation.listing("difference", Notation.Form.CELLS));

    @Override
    public Kind kind() {
        return KIND;
    }

    @Override
    public void check(Geometry geometry) {
        Fields.checkAtLeast(1, value, "value", KIND);
    }

    @Override
    public PairTest test(int size) {
        return new Fits(value);
    }

    @Override
    public List<Figure> look(Puzzle puzzle) {
        return List.of(new Figure.OnEdge(Pair.of(cells), Figure.Sign.WHITE_DOT, value.toString()));
    }

    @Override
    public String rule(SquareGrid grid) {
        return "the digits joined by this dot differ by " + value;
    }

    private record Fits(long value) implements PairTest {
        @Override
        public boolean holds(int a, int b) {
            return Math.abs(a - b) == value;
        }
    }
}
