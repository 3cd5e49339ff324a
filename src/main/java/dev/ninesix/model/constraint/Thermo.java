package dev.ninesix.model.constraint;

import dev.ninesix.model.Board;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Conflict;
import dev.ninesix.model.Puzzle;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Digits rise from the bulb, which is the first cell. */
public record Thermo(List<Cell> cells) implements Constraint {
    public Thermo {
        cells = List.copyOf(cells);
    }

    @Override
    public ConstraintKind kind() {
        return ConstraintKind.THERMO;
    }

    @Override
    public Stream<Conflict> conflicts(Puzzle puzzle, Board board) {
        List<Cell> filled = board.filled(cells);
        Set<Cell> blamed = new HashSet<>();
        for (int i = 0; i < filled.size(); i++) {
            for (int j = i + 1; j < filled.size(); j++) {
                if (board.get(filled.get(i)) >= board.get(filled.get(j))) {
                    blamed.add(filled.get(i));
                    blamed.add(filled.get(j));
                }
            }
        }
        if (blamed.isEmpty()) {
            return Stream.empty();
        }
        String message = "digits must rise along the thermometer from its bulb at "
                + puzzle.geometry().name(cells.getFirst());
        return Stream.of(new Conflict(kind().slug(), List.copyOf(blamed), message));
    }
}
