package dev.ninesix.model;

/** A pattern that the givens of a generated sudoku keep. */
public enum Symmetry implements Slugged {
    ASYMMETRIC,
    HALF_TURN,
    /** Left to right. */
    MIRROR,
    /** About the diagonal from R1C1. */
    DIAGONAL;

    /** The cell that is given exactly when this one is; it may be the same cell. */
    public int twin(int cell, int size) {
        int row = cell / size;
        int column = cell % size;
        return switch (this) {
            case ASYMMETRIC -> cell;
            case HALF_TURN -> size * size - 1 - cell;
            case MIRROR -> row * size + size - 1 - column;
            case DIAGONAL -> column * size + row;
        };
    }
}
