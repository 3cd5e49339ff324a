package dev.ninesix.model.constraint;

import dev.ninesix.model.Board;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Conflict;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.Slugged;
import dev.ninesix.model.SquareGrid;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** No digit repeats on one of the two long diagonals. */
public record Diagonal(Direction direction) implements Constraint {
    @Override
    public ConstraintKind kind() {
        return ConstraintKind.DIAGONAL;
    }

    /** The cells on the diagonal, from the top row down. */
    public List<Cell> cellsOn(SquareGrid grid) {
        return IntStream.range(0, grid.size())
                .mapToObj(row -> grid.at(row, direction == Direction.MAIN ? row : grid.size() - 1 - row))
                .toList();
    }

    @Override
    public Stream<Conflict> conflicts(Puzzle puzzle, Board board) {
        String place = "on the diagonal from the top " + (direction == Direction.MAIN ? "left" : "right");
        return Conflict.repeats(kind().slug(), cellsOn(puzzle.grid()), board, place);
    }

    public enum Direction implements Slugged {
        /** From R1C1. */
        MAIN,
        ANTI
    }
}
