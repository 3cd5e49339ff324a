package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.PairTest;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import java.util.List;

public record ParityLine(List<Cell> cells) implements PairRule {
    public static final Kind KIND = Kind.of("parity-line", Footprint.WANDERING_LINE, ParityLine.class)
            .captioned()
            .coloured("#f59a9a");

    @Override
    public Kind kind() {
        return KIND;
    }

    @Override
    public PairTest test(int size) {
        return (a, b) -> (a + b) % 2 == 1;
    }

    @Override
    public List<Figure> look(Puzzle puzzle) {
        return List.of(new Figure.Line(cells, Figure.Stroke.SOLID));
    }
}
