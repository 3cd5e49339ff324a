package dev.ninesix.model.constraint;

import dev.ninesix.model.Board;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Conflict;
import dev.ninesix.model.Puzzle;
import java.util.List;
import java.util.stream.Stream;

/** The digits are distinct and form a run, in any order. */
public record Renban(List<Cell> cells) implements Constraint {
    public Renban {
        cells = List.copyOf(cells);
    }

    @Override
    public ConstraintKind kind() {
        return ConstraintKind.RENBAN;
    }

    @Override
    public Stream<Conflict> conflicts(Puzzle puzzle, Board board) {
        Stream<Conflict> repeats = Conflict.repeats(kind().slug(), cells, board, "in a renban group");
        List<Cell> filled = board.filled(cells);
        int lowest = filled.stream().mapToInt(board::get).min().orElse(0);
        int highest = filled.stream().mapToInt(board::get).max().orElse(0);
        if (highest - lowest < cells.size()) {
            return repeats;
        }
        String message = lowest + " and " + highest + " are too far apart for a run of " + cells.size() + " digits";
        return Stream.concat(repeats, Stream.of(new Conflict(kind().slug(), filled, message)));
    }
}
