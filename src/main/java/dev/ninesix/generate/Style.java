package dev.ninesix.generate;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.Symmetry;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * How one picture is to be drawn.
 *
 * @param second a further symmetry, which makes it look more deliberate. The givens keep it only if they are shaped
 * @param density how many clues it has, where 1 is the usual number
 * @param hasNoGivens whether lines must do it alone. They then follow on from each other, so the climb draws them one by one
 */
record Style(
        List<Recipe> recipes,
        Difficulty difficulty,
        Symmetry symmetry,
        Symmetry second,
        double density,
        boolean hasNoGivens,
        Care care) {
    /** How much work goes into looks, from the most down. */
    enum Care {
        /** Most givens count up or down. */
        COUNTING,
        /** Some do. All make figures, and the lines stay in their series. */
        SHAPED,
        /** The lines follow any plan, and givens tend to keep off them. */
        TIDY,
        /** Only what finishes soonest: lines in steps, which slant across the boxes. */
        HURRIED
    }

    boolean isShaped() {
        return care.compareTo(Care.SHAPED) <= 0;
    }

    boolean isHurried() {
        return care == Care.HURRIED;
    }

    /** Under quarter turns the middle stays empty, since lines that reach into it make a hooked cross. Without givens they need it. */
    LineCanvas canvas(SquareGrid grid) {
        LineCanvas canvas = new LineCanvas(grid.size());
        if (!hasNoGivens && (symmetry == Symmetry.QUARTER_TURN || second == Symmetry.QUARTER_TURN)) {
            IntPredicate isMiddle = line -> line >= grid.size() / 3 && line < grid.size() - grid.size() / 3;
            canvas.shade(grid.cells().stream()
                    .filter(cell -> isMiddle.test(grid.row(cell)) && isMiddle.test(grid.column(cell)))
                    .toList());
        }
        return canvas;
    }

    /** The list and its other images under both symmetries. One may have the same cells in another order. */
    List<List<Cell>> orbit(List<Cell> cells, SquareGrid grid) {
        List<List<Cell>> orbit = new ArrayList<>();
        for (List<Cell> copy : second.orbit(cells, grid)) {
            if (!orbit.contains(copy)) {
                orbit.addAll(symmetry.orbit(copy, grid));
            }
        }
        return orbit;
    }
}
