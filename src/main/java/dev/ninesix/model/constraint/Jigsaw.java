package dev.ninesix.model.constraint;

import dev.ninesix.model.Board;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Conflict;
import dev.ninesix.model.Geometry;
import dev.ninesix.model.MalformedPuzzleException;
import dev.ninesix.model.Puzzle;
import java.util.List;
import java.util.stream.Stream;

/** One of the irregular regions that replace the boxes. No digit repeats in it. */
public record Jigsaw(List<Cell> cells) implements Constraint {
    public Jigsaw {
        cells = List.copyOf(cells);
    }

    @Override
    public ConstraintKind kind() {
        return ConstraintKind.JIGSAW;
    }

    @Override
    public Stream<Conflict> conflicts(Puzzle puzzle, Board board) {
        return Conflict.repeats(kind().slug(), cells, board, "in a jigsaw region");
    }

    @Override
    public void checkShape(Geometry geometry) {
        if (cells.size() != geometry.size()) {
            throw new MalformedPuzzleException(
                    "/cells", "a jigsaw region has " + geometry.size() + " cells, not " + cells.size());
        }
    }
}
