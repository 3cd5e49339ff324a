package dev.ninesix.catalog;

import dev.ninesix.generate.Ladder;
import dev.ninesix.generate.Order;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Symmetry;
import dev.ninesix.shestoku.HexOffers;

/** The lowest caps on givens that are offered. A puzzle with fewer may exist, but does not turn up within the budget. */
final class GivenCaps {
    private static final int LEAST_IN_A_MIX = 17;

    /** The order with the cap, or as it is if it could never have that many givens. A cap that is too low is refused. */
    static Order apply(Order order, int cap) {
        int lowest = lowest(order);
        Difficulty difficulty = order.difficulty();
        Catalog.refuseIf(
                cap < lowest,
                "maxGivens",
                "the lowest cap on offer for this puzzle" + (difficulty == null ? "" : " at " + difficulty.slug())
                        + " is " + lowest + "; ask for that or more, or for another type or difficulty");
        boolean hasGivens = order.unique()
                && order.types().stream().noneMatch(type -> type.recipe().ladder() == Ladder.CAGES);
        return hasGivens && cap < (order.layout() == null ? order.grid().cellCount() : order.size())
                ? order.cappedAt(cap)
                : order;
    }

    private static int lowest(Order order) {
        Difficulty difficulty = order.difficulty();
        if (difficulty == null || !order.unique() || order.types().contains(PuzzleType.KILLER)) {
            return 0;
        }
        if (order.layout() != null) {
            return order.size() + 2 - HexOffers.emptyHexagons(order.shestoku());
        }
        int atNine = order.types().stream()
                .mapToInt(type -> type.recipe().lowestCap(difficulty))
                .max()
                .orElseThrow();
        atNine = order.mixWith().isEmpty() ? atNine : Math.max(atNine, LEAST_IN_A_MIX);
        // Givens that come four at a time overshoot more.
        atNine += order.symmetry() == Symmetry.QUARTER_TURN && atNine > 0 ? 3 : 0;
        // The caps are measured at size 9. Other sizes get room to spare.
        return order.size() == 9 ? atNine : (atNine + Math.max(8, order.size())) * order.size() * order.size() / 81 + 1;
    }
}
