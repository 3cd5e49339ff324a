package dev.ninesix.format;

import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.model.Board;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.Refusal;
import dev.ninesix.model.SquareGrid;
import java.util.ArrayList;
import java.util.List;

/** Gathers lines of one row each into grids. */
final class Rows {
    private static final String EMPTY_ROWS =
            "; where blanks are empty fields, an empty row counts as a row of the grid, so remove any that only separates";

    private final Harvest harvest;
    private final List<String> rows = new ArrayList<>();
    private int firstLine;
    private int lastLine;
    private boolean sawEmptyRow;
    private boolean lowDigitsOnly;

    Rows(Harvest harvest) {
        this.harvest = harvest;
    }

    /** Whether a grid is begun that only more rows can finish. */
    boolean isOpen() {
        return !rows.isEmpty() && !areSmallGrids() && !isNumbering();
    }

    /** Takes a row, or a whole grid. */
    void add(String row, int line) {
        if (row.length() > Symbols.LARGEST_SIDE && Symbols.isGridLength(row.length())) {
            close();
            addGrid(row, line);
            return;
        }
        if (!rows.isEmpty() && row.length() != width()) {
            if (isOpen()) {
                throw Fault.INVALID_PUZZLE.because("this row has " + row.length()
                        + " cells, but the grid that starts on line " + firstLine + " has " + width() + " a row");
            }
            close();
        }
        if (!Symbols.isRowLength(row.length())) {
            throw GridLine.wrongLength(row);
        }
        firstLine = rows.isEmpty() ? line : firstLine;
        lastLine = line;
        sawEmptyRow |= row.isBlank();
        lowDigitsOnly = (rows.isEmpty() || lowDigitsOnly) && Symbols.fitsSmallestGrid(row);
        rows.add(row);
        if (rows.size() == width() && !areSmallGrids()) {
            String grid = String.join("", rows);
            if (rows.stream().anyMatch(String::isBlank) && clashes(grid)) {
                throw Fault.INVALID_PUZZLE.because(
                        "the givens of the grid that starts on line " + firstLine + " clash" + EMPTY_ROWS);
            }
            addGrid(grid, firstLine);
            rows.clear();
        } else if (rows.size() == width()) {
            close();
        }
    }

    /** Called before whatever is no row. */
    void close() {
        if (rows.isEmpty()) {
            return;
        }
        if (isOpen()) {
            String other = width() == Symbols.LARGEST_SIDE ? " (a 4x4 on one line holds no digit above 4)" : "";
            throw Fault.INVALID_PUZZLE
                    .because("the grid that starts on line " + firstLine + " ends after " + rows.size() + " of its "
                            + width() + " rows" + other + (sawEmptyRow ? EMPTY_ROWS : ""))
                    .onLine(lastLine);
        }
        if (areSmallGrids()) {
            rows.forEach(grid -> addGrid(grid, firstLine));
        } else {
            harvest.warn(firstLine, rows.getFirst() + " was read as a title");
        }
        rows.clear();
    }

    void addGrid(String symbols, int line) {
        Symbols.renumbering(symbols).ifPresent(note -> harvest.warn(line, note));
        try {
            harvest.addClassic(Symbols.board(symbols));
        } catch (Refusal fault) {
            throw fault.onLine(line);
        }
    }

    /** A sign that the rows have slipped. */
    private boolean clashes(String symbols) {
        Board board = Symbols.board(symbols);
        return !new Puzzle(PuzzleType.CLASSIC, SquareGrid.of(width()), List.of())
                .conflicts(board)
                .isEmpty();
    }

    private int width() {
        return rows.getFirst().length();
    }

    /** Lines of 16 cells are the rows of a 16x16 only if one of them holds more than a 4. */
    private boolean areSmallGrids() {
        return width() == Symbols.LARGEST_SIDE && lowDigitsOnly;
    }

    /** A year or a serial number above a grid, which could have been the first row of a smaller one. */
    private boolean isNumbering() {
        return rows.size() == 1 && width() < 9 && rows.getFirst().chars().allMatch(c -> Symbols.isDigit((char) c));
    }
}
