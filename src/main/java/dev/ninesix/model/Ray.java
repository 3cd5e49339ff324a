package dev.ninesix.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A line of sight across the grid from the margin. The row and column of its start count from 0, and may be -1. */
public record Ray(int row, int column, int down, int right) {
    /** The ray that meets exactly these cells, in their order. Past a corner cell alone, it is one that runs sideways. */
    public static Optional<Ray> through(List<Cell> cells, SquareGrid grid) {
        int row = grid.row(cells.getFirst());
        int column = grid.column(cells.getFirst());
        int down = cells.size() > 1 ? grid.row(cells.get(1)) - row : row == 0 ? 1 : -1;
        int right = cells.size() > 1 ? grid.column(cells.get(1)) - column : column == 0 ? -1 : 1;
        Ray ray = new Ray(row - down, column - right, down, right);
        boolean isStep = Math.max(Math.abs(down), Math.abs(right)) == 1;
        return Optional.of(ray).filter(it -> isStep && ray.cells(grid).equals(cells));
    }

    /** Every ray that meets the grid, in the reading order of their places. */
    public static List<Ray> all(SquareGrid grid) {
        List<Ray> rays = new ArrayList<>();
        for (int row = -1; row <= grid.height(); row++) {
            for (int column = -1; column <= grid.width(); column++) {
                for (int step = 0; step < 9 && !grid.contains(row, column); step++) {
                    if (grid.contains(row + step / 3 - 1, column + step % 3 - 1)) {
                        rays.add(new Ray(row, column, step / 3 - 1, step % 3 - 1));
                    }
                }
            }
        }
        return rays;
    }

    public boolean isDiagonal() {
        return down != 0 && right != 0;
    }

    /** None when it starts inside the grid, or misses it. Along a row or a column it ends with the first grid. */
    public List<Cell> cells(SquareGrid grid) {
        IntPredicate inside = i -> !grid.contains(row, column)
                && (i <= grid.size() || isDiagonal())
                && grid.contains(row + i * down, column + i * right);
        return IntStream.iterate(1, inside, i -> i + 1)
                .mapToObj(i -> grid.at(row + i * down, column + i * right))
                .toList();
    }

    /** Such as "row 3", for one that is no diagonal. */
    public Term lineName() {
        return Term.name(down == 0 ? "house.row" : "house.column", Term.number((down == 0 ? row : column) + 1));
    }
}
