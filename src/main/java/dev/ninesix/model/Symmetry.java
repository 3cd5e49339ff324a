package dev.ninesix.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** A pattern that the givens and the clues of a generated sudoku keep. */
public enum Symmetry implements Slugged {
    ASYMMETRIC,
    HALF_TURN,
    /** Left to right. */
    MIRROR,
    /** About the diagonal from R1C1. */
    DIAGONAL,
    QUARTER_TURN;

    /** Where the cell goes; it may stay where it is. The grid has this symmetry itself. */
    public int image(int cell, SquareGrid grid) {
        int row = grid.row(new Cell(cell));
        int column = grid.column(new Cell(cell));
        int last = grid.width() - 1;
        return switch (this) {
            case ASYMMETRIC -> cell;
            case HALF_TURN -> grid.cellCount() - 1 - cell;
            case MIRROR -> grid.at(row, last - column).index();
            case DIAGONAL -> grid.at(/* row= */ column, /* column= */ row).index();
            case QUARTER_TURN -> grid.at(column, last - row).index();
        };
    }

    public List<Cell> image(List<Cell> cells, SquareGrid grid) {
        return cells.stream().map(cell -> new Cell(image(cell.index(), grid))).toList();
    }

    /** The cell and its other images. */
    public int[] orbit(int cell, SquareGrid grid) {
        return Cell.indexes(orbit(new Cell(cell), each -> new Cell(image(each.index(), grid))));
    }

    /** The list and its other images. One may have the same cells in another order. */
    public List<List<Cell>> orbit(List<Cell> cells, SquareGrid grid) {
        return orbit(cells, each -> image(each, grid));
    }

    /** The thing and its other images under any turn or mirroring. */
    public static <T> List<T> orbit(T first, UnaryOperator<T> image) {
        List<T> orbit = new ArrayList<>(List.of(first));
        for (T next = image.apply(first); !next.equals(first); next = image.apply(next)) {
            orbit.add(next);
        }
        return orbit;
    }

    /** Whether it takes each box of the grid to a box. */
    public boolean keepsBoxes(int size) {
        int root = (int) Math.sqrt(size);
        return root * root == size || (this != DIAGONAL && this != QUARTER_TURN);
    }
}
