package dev.ninesix.solve;

import dev.ninesix.model.Board;
import dev.ninesix.model.Outcome;
import dev.ninesix.model.SearchLimitException;
import org.jspecify.annotations.Nullable;

/** The solutions that a search counted, and the first two of them. It is exact if the search ran to its end. */
public record Solutions(
        Outcome outcome,
        int count,
        boolean exact,
        @Nullable Board solution,
        @Nullable Board alternative) {
    public static final Solutions NONE = new Solutions(Outcome.UNSOLVABLE, 0, true, null, null);

    /** A search that gave up says nothing about the puzzle, so to most callers it is an error and not an outcome. */
    public Solutions settled() {
        if (outcome == Outcome.GAVE_UP) {
            throw new SearchLimitException("the work budget ran out before it was known how many solutions there are");
        }
        return this;
    }
}
