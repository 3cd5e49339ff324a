package dev.ninesix.model.constraint;

import dev.ninesix.model.Board;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Conflict;
import dev.ninesix.model.Puzzle;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A mark on each of some cells that says whether its digit is even or odd. */
public sealed interface Parity extends Constraint permits Even, Odd {
    boolean allows(int digit);

    @Override
    default Stream<Conflict> conflicts(Puzzle puzzle, Board board) {
        List<Cell> wrong = board.filled(cells()).stream()
                .filter(cell -> !allows(board.get(cell)))
                .toList();
        if (wrong.isEmpty()) {
            return Stream.empty();
        }
        String names = wrong.stream().map(puzzle.geometry()::name).collect(Collectors.joining(", "));
        return Stream.of(new Conflict(kind().slug(), wrong, names + " must hold an " + kind().slug() + " digit"));
    }
}
