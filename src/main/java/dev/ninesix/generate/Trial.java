package dev.ninesix.generate;

import dev.ninesix.model.Board;
import dev.ninesix.model.Constraint;
import dev.ninesix.network.CellSet;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Clues and givens that may make a puzzle.
 *
 * @param figures the cells of the givens, as they were given together
 * @param left the candidates beyond one a cell that propagation leaves
 * @param solution absent until a grid is known to fit
 */
@SuppressWarnings("ArrayRecordComponent") // Nothing compares two of them.
record Trial(
        ClueSet clues,
        List<int[]> figures,
        int[] givens,
        int left,
        @Nullable Board solution) {
    int count() {
        return CellSet.having(givens, -1).count();
    }

    /** The same for the same clues and givens, and seldom for others. */
    int fingerprint() {
        int places = clues.draft.clues().stream()
                .map(Constraint::listedCells)
                .toList()
                .hashCode();
        return 31 * places + Arrays.hashCode(givens);
    }
}
