package dev.ninesix.model.constraint;

import dev.ninesix.model.Board;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Conflict;
import dev.ninesix.model.Puzzle;
import java.util.List;
import java.util.stream.Stream;

/** The shaft adds up to the circle, which is the first cell. Digits may repeat. */
public record Arrow(List<Cell> cells) implements Constraint {
    public Arrow {
        cells = List.copyOf(cells);
    }

    @Override
    public ConstraintKind kind() {
        return ConstraintKind.ARROW;
    }

    public Cell circle() {
        return cells.getFirst();
    }

    public List<Cell> shaft() {
        return cells.subList(1, cells.size());
    }

    @Override
    public Stream<Conflict> conflicts(Puzzle puzzle, Board board) {
        if (!board.isFilled(circle())) {
            return Stream.empty();
        }
        int total = board.get(circle());
        return Totals.miss(shaft(), total, board)
                .map(miss -> new Conflict(
                        kind().slug(),
                        board.filled(cells),
                        "the digits on an arrow from a circle of " + total + " " + miss))
                .stream();
    }
}
