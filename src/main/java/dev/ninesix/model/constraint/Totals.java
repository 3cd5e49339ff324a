package dev.ninesix.model.constraint;

import dev.ninesix.model.Board;
import dev.ninesix.model.Cell;
import java.util.List;
import java.util.Optional;

/** The one way in which cages and arrows miss a total. */
final class Totals {
    private Totals() {}

    /** How the cells miss the total, as the end of a sentence; empty while they may still reach it. */
    static Optional<String> miss(List<Cell> cells, int total, Board board) {
        int sum = board.sum(cells);
        if (cells.stream().allMatch(board::isFilled)) {
            return sum == total ? Optional.empty() : Optional.of("add up to " + sum);
        }
        return sum < total ? Optional.empty() : Optional.of("already add up to " + sum + ", and it is not full");
    }
}
