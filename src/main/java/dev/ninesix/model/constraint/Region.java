package dev.ninesix.model.constraint;

import dev.ninesix.model.Board;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Conflict;
import dev.ninesix.model.Puzzle;
import java.util.List;
import java.util.stream.Stream;

/** No digit repeats in the cells. */
public record Region(List<Cell> cells) implements Constraint {
    public Region {
        cells = List.copyOf(cells);
    }

    @Override
    public ConstraintKind kind() {
        return ConstraintKind.REGION;
    }

    @Override
    public Stream<Conflict> conflicts(Puzzle puzzle, Board board) {
        return Conflict.repeats(kind().slug(), cells, board, "in a shaded region");
    }
}
