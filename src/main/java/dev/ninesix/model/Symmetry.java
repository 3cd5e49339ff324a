package dev.ninesix.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A pattern that the givens and the clues of a generated sudoku keep. */
public enum Symmetry implements Slugged {
    ASYMMETRIC,
    HALF_TURN,
    /** Left to right. */
    MIRROR,
    /** About the diagonal from R1C1. */
    DIAGONAL,
    QUARTER_TURN;

    /** Where the cell goes; it may stay where it is. */
    public int image(int cell, int size) {
        int row = cell / size;
        int column = cell % size;
        return switch (this) {
            case ASYMMETRIC -> cell;
            case HALF_TURN -> size * size - 1 - cell;
            case MIRROR -> row * size + size - 1 - column;
            case DIAGONAL -> column * size + row;
            case QUARTER_TURN -> column * size + size - 1 - row;
        };
    }

    public List<Cell> image(List<Cell> cells, int size) {
        return cells.stream().map(cell -> new Cell(image(cell.index(), size))).toList();
    }

    /** The cell and its other images. */
    public int[] orbit(int cell, int size) {
        int[] orbit = {cell, 0, 0, 0};
        int count = 1;
        for (int next = image(cell, size); next != cell; next = image(next, size)) {
            orbit[count++] = next;
        }
        return Arrays.copyOf(orbit, count);
    }

    /** The list and its other images. One may have the same cells in another order. */
    public List<List<Cell>> orbit(List<Cell> cells, int size) {
        List<List<Cell>> orbit = new ArrayList<>(List.of(cells));
        for (List<Cell> next = image(cells, size); !next.equals(cells); next = image(next, size)) {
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
