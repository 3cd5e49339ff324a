package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.DemandReceiver;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.kind.Direction;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import dev.ninesix.model.message.Term;
import java.util.List;
import java.util.stream.IntStream;

public record Diagonal(Direction direction) implements Constraint {
    public static final Kind KIND = Kind.of("diagonal", Footprint.NONE, Diagonal.class)
            .coloured("#d6e6fb")
            .inFpuzzles(
                    new Notation.Flag("diagonal-", new Diagonal(Direction.MAIN)),
                    new Notation.Flag("diagonal+", new Diagonal(Direction.ANTI)));

    @Override
    public void state(DemandReceiver demands) {
        demands.distinct(cellsOn(demands.puzzle().grid()));
    }

    @Override
    public List<Figure> look(Puzzle puzzle) {
        List<Cell> cells = cellsOn(puzzle.grid());
        return List.of(new Figure.Tint(cells), new Figure.Line(cells, Figure.Stroke.HAIRLINE));
    }

    @Override
    public Term name(SquareGrid grid) {
        return Term.name(KIND.key("name." + direction.slug()));
    }

    /** From the top row down. */
    public List<Cell> cellsOn(SquareGrid grid) {
        return IntStream.range(0, grid.size())
                .mapToObj(row -> grid.at(row, direction == Direction.MAIN ? row : grid.size() - 1 - row))
                .toList();
    }
}
