package dev.ninesix.model.constraint;

import dev.ninesix.model.Board;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Conflict;
import dev.ninesix.model.Geometry;
import dev.ninesix.model.HexBoard;
import dev.ninesix.model.MalformedPuzzleException;
import dev.ninesix.model.Pair;
import dev.ninesix.model.Puzzle;
import java.util.List;
import java.util.stream.Stream;

/** Makes two hexagons of a Shestoku count as if they touched. */
public record Connector(List<Cell> cells) implements Constraint {
    public Connector {
        cells = List.copyOf(cells);
    }

    @Override
    public ConstraintKind kind() {
        return ConstraintKind.CONNECTOR;
    }

    /** The two hexagons, lower index first. */
    public Pair ends() {
        return new Pair(cells.get(0), cells.get(1)).sorted();
    }

    @Override
    public Stream<Conflict> conflicts(Puzzle puzzle, Board board) {
        // Hexagons that touch are judged by the board already.
        boolean touching = puzzle.geometry().touch(cells.get(0), cells.get(1));
        return touching ? Stream.empty() : HexBoard.conflictsBetween(ends(), board);
    }

    @Override
    public void checkShape(Geometry geometry) {
        if (cells.size() != 2) {
            throw new MalformedPuzzleException("/cells", "a connector has two ends, not " + cells.size());
        }
    }
}
