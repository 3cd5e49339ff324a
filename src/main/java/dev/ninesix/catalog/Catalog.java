package dev.ninesix.catalog;

import dev.ninesix.generate.Order;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Minutes;
import dev.ninesix.model.Refusal;
import dev.ninesix.model.Slugged;
import dev.ninesix.model.SquareGrid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What can be generated, and the way from a request to an order. */
public final class Catalog {
    private static final List<PuzzleType> TYPES = Arrays.stream(PuzzleType.values())
            .filter(type -> type != PuzzleType.CUSTOM)
            .toList();

    private Catalog() {}

    public static List<PuzzleType> types() {
        return TYPES;
    }

    /** For a format that has rules but no types: the one type whose rules these are, or else {@code custom}. */
    public static PuzzleType naming(List<Constraint> constraints, SquareGrid grid) {
        return TYPES.stream()
                .filter(type -> constraints.containsAll(type.implied())
                        && type.hasSize(grid.size())
                        && type.grids().equals(grid.isOneGrid() ? List.of() : grid.grids())
                        && constraints.stream()
                                .allMatch(each -> type.recipe().kinds().contains(each.kind())
                                        || type.implied().contains(each)))
                .findFirst()
                .orElse(PuzzleType.CUSTOM);
    }

    /** The types that this one generates with at size 9 and its default difficulty. */
    public static List<PuzzleType> mixesWith(PuzzleType type) {
        return TYPES.stream().filter(other -> MixChecker.isOffered(type, other)).toList();
    }

    /** Fills in the defaults, or refuses a puzzle that cannot be generated. */
    public static Order resolve(PuzzleSpec spec) {
        PuzzleType type = spec.typeOrClassic();
        if (type == PuzzleType.CUSTOM) {
            throw Fault.NOT_OFFERED.at(
                    "/type",
                    "custom names a puzzle that you send; choose from " + Slugged.list(TYPES)
                            + ", which generate can combine with mixWith");
        }
        Order order = capped(type.resolve(spec), spec);
        Minutes range = spec.minutes();
        if (range.isAny()) {
            return order;
        }
        refuseIf(
                order.difficulty() == null,
                range.least() == 0 ? "maxMinutes" : "minMinutes",
                "an open puzzle has no grade; leave the minutes out");
        refuseIf(!range.meets(range), "minMinutes", "no time to one decimal place lies from minMinutes to maxMinutes");
        List<Order> orders = spec.difficulty() == null ? atEachDifficulty(type, spec, order) : List.of(order);
        return OfferTimes.nearest(
                order.layout() != null && spec.size() == null && order.maxGivens() == null
                        ? ShestokuOrders.resized(orders, range)
                        : orders,
                range);
    }

    public static Optional<Order> offered(PuzzleSpec spec) {
        try {
            return Optional.of(resolve(spec));
        } catch (Refusal notOffered) {
            return Optional.empty();
        }
    }

    private static Order capped(Order order, PuzzleSpec spec) {
        Integer cap = spec.maxGivens();
        return cap == null ? order : GivenCaps.apply(order, cap);
    }

    /** The usual order first. */
    private static List<Order> atEachDifficulty(PuzzleType type, PuzzleSpec spec, Order usual) {
        List<Order> orders = new ArrayList<>(List.of(usual));
        for (Difficulty difficulty : Difficulty.values()) {
            try {
                orders.add(capped(type.resolve(spec.with(difficulty, spec.unique())), spec));
            } catch (Refusal notOffered) {
                // The size, the mix or the technique rules this one out.
            }
        }
        return orders;
    }

    /** The asked difficulty if it is offered; with none asked, the offered one nearest to the type's default. */
    static Difficulty choose(PuzzleType type, int size, @Nullable Difficulty asked, List<Difficulty> offered) {
        if (asked == null) {
            return Collections.min(
                    offered, Comparator.comparingInt(each -> Math.abs(each.compareTo(type.defaultDifficulty()))));
        }
        if (!offered.contains(asked)) {
            throw Fault.NOT_OFFERED.at(
                    "/difficulty",
                    asked.slug() + " is not offered for " + type.slug() + " at size " + size + "; choose from "
                            + Slugged.list(offered));
        }
        return asked;
    }

    static void refuseIf(boolean refused, String field, String detail) {
        if (refused) {
            throw Fault.NOT_OFFERED.at("/" + field, detail);
        }
    }
}
