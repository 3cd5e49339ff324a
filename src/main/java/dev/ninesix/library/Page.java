package dev.ninesix.library;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One page of a list. The last page has no cursor. */
public record Page<T>(List<T> items, @Nullable String nextCursor) {
    /** The query has asked for one item more than the limit, which tells whether another page follows. */
    public static <T> Page<T> of(List<T> found, int limit, Function<T, String> cursorOf) {
        return found.size() > limit
                ? new Page<>(found.subList(0, limit), cursorOf.apply(found.get(limit - 1)))
                : new Page<>(found, null);
    }
}
