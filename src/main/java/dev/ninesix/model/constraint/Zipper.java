package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.DemandReceiver;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

public record Zipper(List<Cell> cells) implements Constraint {
    public static final Kind KIND = Kind.of("zipper", Footprint.line(2), Zipper.class)
            .coloured("#c9b8f0")
            .drawnInFpuzzles("zipperline", Notation.Form.LINES);

    @Override
    public void state(DemandReceiver demands) {
        demands.equate(IntStream.range(0, (cells.size() + 1) / 2)
                .mapToObj(i -> Stream.of(cells.get(i), cells.reversed().get(i))
                        .distinct()
                        .toList())
                .toList());
    }

    @Override
    public List<Figure> look(Puzzle puzzle) {
        Figure line = new Figure.Line(cells, Figure.Stroke.SOLID);
        return cells.size() % 2 == 0 ? List.of(line) : List.of(line, new Figure.Knot(cells.get(cells.size() / 2)));
    }
}
