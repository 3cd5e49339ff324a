package dev.ninesix.library;

import dev.ninesix.generate.Order;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * A numbered run of puzzles. Item i is the puzzle of the seed {@code <seed>/<i>}.
 *
 * @param order refuses what is not offered. A run that an earlier release stored whole does not ask it
 * @param formerKeys the order keys under which an earlier release may have stored the same request
 */
public record BatchPlan(
        Supplier<Order> order, List<String> formerKeys, String seed, int offset, int count, ListingChoice listing) {
    public BatchPlan {
        if (formerKeys.isEmpty()) {
            Order resolved = order.get();
            order = () -> resolved;
        }
    }

    /** Its first items alone. */
    public BatchPlan atMost(int items) {
        return new BatchPlan(order, formerKeys, seed, offset, Math.min(items, count), listing);
    }

    IntStream indexes() {
        return IntStream.range(offset, offset + count);
    }

    String seedOf(int index) {
        return seed + "/" + index;
    }
}
