package dev.ninesix.model;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The cells of a puzzle, their names, the values that they take and the rules that need no listing. */
public sealed interface Geometry permits SquareGrid, HexBoard {
    /** The side of a sudoku; the number of hexagons of a Shestoku. */
    int size();

    int cellCount();

    /** The values that a solution uses, ascending. */
    List<Integer> values();

    /** The highest entry that can be read, though it may be wrong. */
    int highestEntry();

    String name(Cell cell);

    /** The cell with this name, in any letter case; empty when the board has no such cell. */
    Optional<Cell> cell(String name);

    /** Whether the two cells share an edge. */
    boolean touch(Cell a, Cell b);

    Stream<Conflict> conflicts(Puzzle puzzle, Board board);
}
