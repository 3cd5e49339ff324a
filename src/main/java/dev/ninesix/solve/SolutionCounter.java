package dev.ninesix.solve;

import dev.ninesix.model.Board;
import dev.ninesix.model.Outcome;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Counts the solutions that a search meets, up to a limit, and keeps the first two. */
final class SolutionCounter {
    private final int limit;
    private int count;
    private @Nullable Board first;
    private @Nullable Board second;

    SolutionCounter(int limit) {
        if (limit < 1) {
            throw new IllegalArgumentException("the count limit is at least 1, not " + limit);
        }
        this.limit = limit;
    }

    /** Counts one more. Its digits are read only if it is kept. */
    void add(Supplier<int[]> digits) {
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

    boolean isEmpty() {
        return count == 0;
    }

    boolean isFull() {
        return count >= limit;
    }

    /** The verdict, given whether the search ran to its end. */
    Solutions result(boolean exact) {
        boolean stoppedAtFirst = count == 1 && isFull() && !exact;
        return stoppedAtFirst
                ? new Solutions(Outcome.MULTIPLE, 1, false, first, null)
                : Solutions.counted(count, exact, first, second);
    }
}
