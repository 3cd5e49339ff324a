package dev.ninesix.generate;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.Symmetry;
import java.util.ArrayList;
import java.util.List;

/**
 * How one picture is to be drawn.
 *
 * @param second a further symmetry, which makes it look more deliberate. The givens keep it only if they are shaped
 * @param density how many clues it has, where 1 is the usual number
 * @param hasNoGivens whether lines must do it alone. They then follow on from each other, so the climb draws them one by one
 * @param isShaped whether the givens must make a pattern, and the lines stay in their series
 */
record Style(
        List<Recipe> recipes,
        Difficulty difficulty,
        Symmetry symmetry,
        Symmetry second,
        double density,
        boolean hasNoGivens,
        boolean isShaped) {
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
