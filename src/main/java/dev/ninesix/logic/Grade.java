package dev.ninesix.logic;

import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Technique;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How hard a puzzle is.
 *
 * @param rating the hardest step on Sudoku Explainer's scale; a Shestoku has none
 * @param effort the work of the whole solve, which rises with the time that people take
 * @param minutes the predicted time of a casual player, to one decimal place
 * @param techniques those of the solve that always takes the easiest step, easiest first
 */
public record Grade(
        Difficulty difficulty, @Nullable Double rating, double effort, double minutes, List<Technique> techniques) {
    public Grade {
        techniques = List.copyOf(techniques);
    }
}
