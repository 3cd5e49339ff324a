package dev.ninesix.solve;

import dev.ninesix.model.Board;
import dev.ninesix.model.Outcome;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Counts the solutions that a search meets, up to a limit, and keeps the first two. */
public final class SolutionCounter {
    private final int limit;
    private int count;
    private @Nullable Board first;
    private @Nullable Board second;

    public SolutionCounter(int limit) {
        if (limit < 1) {
            throw new IllegalArgumentException("the count limit is at least 1, not " + limit);
        }
        this.limit = limit;
    }

    /** Counts one more. Its digits are read only if it is kept. */
    public void add(Supplier<int[]> digits) {
        if (count == 0) {
            first = Board.of(digits.get());
        } else if (count == 1) {
            second = Board.of(digits.get());
        }
        count++;
    }

    int @Nullable [] firstDigits() {
        return first == null ? null : first.toArray();
    }

    public boolean isEmpty() {
        return count == 0;
    }

    public boolean isFull() {
        return count >= limit;
    }

    /** The verdict, given whether the search ran to its end. One that did not proves nothing until it has seen two solutions. */
    public Solutions result(boolean exact) {
        if (count >= 2 || (isFull() && !exact)) {
            return new Solutions(Outcome.MULTIPLE, count, exact, first, second);
        }
        Outcome outcome = !exact ? Outcome.GAVE_UP : count == 1 ? Outcome.UNIQUE : Outcome.UNSOLVABLE;
        return new Solutions(outcome, count, exact, exact ? first : null, null);
    }
}
