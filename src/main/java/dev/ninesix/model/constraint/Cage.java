package dev.ninesix.model.constraint;

import dev.ninesix.model.Board;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Conflict;
import dev.ninesix.model.Geometry;
import dev.ninesix.model.MalformedPuzzleException;
import dev.ninesix.model.Puzzle;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** No digit repeats in the cells, and they add up to the sum if there is one. */
public record Cage(List<Cell> cells, @Nullable Integer sum) implements Constraint {
    public Cage {
        cells = List.copyOf(cells);
    }

    @Override
    public ConstraintKind kind() {
        return ConstraintKind.CAGE;
    }

    @Override
    public Stream<Conflict> conflicts(Puzzle puzzle, Board board) {
        Stream<Conflict> repeats = Conflict.repeats(kind().slug(), cells, board, "in a cage");
        if (sum == null) {
            return repeats;
        }
        return Stream.concat(
                repeats,
                Totals.miss(cells, sum, board)
                        .map(miss -> new Conflict(
                                kind().slug(), board.filled(cells), "the digits in a cage of " + sum + " " + miss))
                        .stream());
    }

    @Override
    public void checkShape(Geometry geometry) {
        if (sum != null && sum < 1) {
            throw new MalformedPuzzleException(
                    "/sum", "a cage's sum is at least 1, not " + sum + "; leave it out for a cage without one");
        }
    }
}
