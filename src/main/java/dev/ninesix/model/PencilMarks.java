package dev.ninesix.model;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** A player's notes: for each cell, the values that they still allow there. An empty list says nothing, and allows all. */
public record PencilMarks(List<List<Integer>> values) {
    public PencilMarks {
        values = values.stream().map(List::copyOf).toList();
    }

    public static PencilMarks none(int cellCount) {
        return new PencilMarks(Collections.nCopies(cellCount, List.of()));
    }

    public boolean allows(int cell, int value) {
        return values.get(cell).isEmpty() || values.get(cell).contains(value);
    }

    /** The empty cells of the board where they do not allow what the solution has. Notes left under a value mean nothing. */
    public List<Cell> against(Board solution, Board board) {
        return Cell.listOf(IntStream.range(0, values.size())
                .filter(cell -> board.get(cell) == 0 && !allows(cell, solution.get(cell)))
                .toArray());
    }
}
