package dev.ninesix.generate;

import dev.ninesix.model.SquareGrid;

/** Keeps the lines of one puzzle from sharing a cell or crossing at a corner. */
final class LineCanvas {
    private final int size;
    private final int share;
    private final boolean[] taken;
    /** By the top left cell of the 2x2 block that a corner step runs through. */
    private final boolean[] crossed;

    LineCanvas(SquareGrid grid, int lineRecipes) {
        size = grid.size();
        // A little under half the grid for one kind of line; kinds that are mixed split somewhat more.
        share = grid.cellCount() * (lineRecipes <= 1 ? 45 : 56) / 100 / Math.max(1, lineRecipes);
        taken = new boolean[grid.cellCount()];
        crossed = new boolean[grid.cellCount()];
    }

    /** How many cells each kind of line should cover. */
    int share() {
        return share;
    }

    boolean isFree(int cell) {
        return !taken[cell];
    }

    boolean mayStep(int from, int to) {
        return !taken[to] && !(isCornerStep(from, to) && crossed[block(from, to)]);
    }

    /** Draws or erases one step. A line starts with a step from its first cell to itself. */
    void mark(int from, int to, boolean drawn) {
        taken[to] = drawn;
        if (isCornerStep(from, to)) {
            crossed[block(from, to)] = drawn;
        }
    }

    private boolean isCornerStep(int from, int to) {
        return from / size != to / size && from % size != to % size;
    }

    private int block(int from, int to) {
        return Math.min(from / size, to / size) * size + Math.min(from % size, to % size);
    }
}
