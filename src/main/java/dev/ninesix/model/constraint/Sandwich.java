package dev.ninesix.model.constraint;

import dev.ninesix.model.Board;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Conflict;
import dev.ninesix.model.Geometry;
import dev.ninesix.model.House;
import dev.ninesix.model.MalformedPuzzleException;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SquareGrid;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** In a whole row or column, the digits between the 1 and the top digit add up to the sum. */
public record Sandwich(List<Cell> cells, int sum) implements Constraint {
    public Sandwich {
        cells = List.copyOf(cells);
    }

    @Override
    public ConstraintKind kind() {
        return ConstraintKind.SANDWICH;
    }

    @Override
    public Stream<Conflict> conflicts(Puzzle puzzle, Board board) {
        int[] ends = IntStream.range(0, cells.size())
                .filter(i -> board.get(cells.get(i)) == 1 || board.get(cells.get(i)) == puzzle.size())
                .toArray();
        if (ends.length != 2 || board.get(cells.get(ends[0])) == board.get(cells.get(ends[1]))) {
            return Stream.empty();
        }
        List<Cell> filling = cells.subList(ends[0] + 1, ends[1]);
        if (!filling.stream().allMatch(board::isFilled) || board.sum(filling) == sum) {
            return Stream.empty();
        }
        String message =
                "the digits between 1 and " + puzzle.size() + " add up to " + board.sum(filling) + ", not " + sum;
        return Stream.of(new Conflict(kind().slug(), cells.subList(ends[0], ends[1] + 1), message));
    }

    @Override
    public void checkShape(Geometry geometry) {
        if (sum < 0) {
            throw new MalformedPuzzleException("/sum", "a sandwich's sum is at least 0, not " + sum);
        }
        if (!(geometry instanceof SquareGrid grid) || line(grid).isEmpty()) {
            throw new MalformedPuzzleException("/cells", "a sandwich lists a whole row or column, in order");
        }
    }

    /** The row or column that the cells spell out, from either end. */
    public Optional<House> line(SquareGrid grid) {
        return grid.lines().stream()
                .filter(line -> line.cells().equals(cells) || line.cells().equals(cells.reversed()))
                .findFirst();
    }
}
