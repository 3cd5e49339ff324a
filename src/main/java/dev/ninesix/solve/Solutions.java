package dev.ninesix.solve;

import dev.ninesix.model.Board;
import dev.ninesix.model.Outcome;
import dev.ninesix.model.SearchLimitException;
import org.jspecify.annotations.Nullable;

/**
 * What a search found.
 *
 * @param count how many solutions it saw
 * @param exact whether the search ran to its end, so that there are no more than that
 * @param solution the first that it saw; null for a puzzle that is unsolvable or was given up
 * @param alternative the second that it saw
 */
public record Solutions(
        Outcome outcome,
        int count,
        boolean exact,
        @Nullable Board solution,
        @Nullable Board alternative) {

    /**
     * The verdict on a count. A search that was cut short proves nothing until it has seen two solutions.
     *
     * @param exact whether the search ran to its end
     */
    public static Solutions counted(int count, boolean exact, @Nullable Board first, @Nullable Board second) {
        if (count >= 2) {
            return new Solutions(Outcome.MULTIPLE, count, exact, first, second);
        }
        if (!exact) {
            return new Solutions(Outcome.GAVE_UP, count, false, null, null);
        }
        return new Solutions(count == 1 ? Outcome.UNIQUE : Outcome.UNSOLVABLE, count, true, first, null);
    }

    /** A search that gave up says nothing about the puzzle, so to most callers it is an error and not an outcome. */
    public Solutions settled() {
        if (outcome == Outcome.GAVE_UP) {
            throw new SearchLimitException("the work budget ran out before it was known how many solutions there are");
        }
        return this;
    }
}
