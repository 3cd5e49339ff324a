package dev.ninesix.catalog;

import dev.ninesix.generate.Order;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Layout;
import dev.ninesix.model.Minutes;
import dev.ninesix.model.PoolStyle;
import dev.ninesix.model.Slugged;
import dev.ninesix.model.Symmetry;
import dev.ninesix.shestoku.HexOffers;
import dev.ninesix.shestoku.HexSpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;

/** Resolves requests for a Shestoku. */
final class ShestokuOrders {
    static List<Offer> offers() {
        List<Offer> offers = new ArrayList<>();
        for (Layout layout : Layout.values()) {
            for (int size : HexOffers.sizes(layout)) {
                Map<PoolStyle, List<Difficulty>> styles = offered(layout, size, false);
                offers.add(new Offer(size, layout, atAnyStyle(styles), styles));
            }
        }
        return offers;
    }

    static Order resolve(PuzzleSpec spec) {
        Catalog.refuseIf(!spec.mixWith().isEmpty(), "mixWith", "a Shestoku mixes with no other type");
        Catalog.refuseIf(
                spec.technique() != null,
                "technique",
                "a Shestoku is graded by effort, not by technique; ask for a difficulty");
        Catalog.refuseIf(
                spec.symmetry() != null && spec.symmetry() != Symmetry.ASYMMETRIC,
                "symmetry",
                "a Shestoku is offered as asymmetric only");
        Catalog.refuseIf(
                spec.difficulty() == Difficulty.EXTREME,
                "difficulty",
                "no Shestoku is extreme; choose from " + Slugged.list(Difficulty.GENERATED));
        Layout layout = Objects.requireNonNullElse(spec.layout(), Layout.CLUSTER);
        boolean unique = Objects.requireNonNullElse(spec.unique(), false);
        Difficulty likely = Objects.requireNonNullElse(spec.difficulty(), PuzzleType.SHESTOKU.defaultDifficulty());
        int size = Objects.requireNonNullElseGet(spec.size(), () -> HexOffers.defaultSize(layout, likely, unique));
        Map<PoolStyle, List<Difficulty>> styles = offered(layout, size, unique);
        Catalog.refuseIf(
                styles.isEmpty(),
                "size",
                "a Shestoku with the layout " + layout.slug() + " is not offered at size " + size + "; choose from "
                        + HexOffers.sizes(layout));
        PoolStyle asked = spec.poolStyle();
        Catalog.refuseIf(
                asked != null && !styles.containsKey(asked), "poolStyle", "islands always have a counting pool");
        List<Difficulty> reached =
                styles.getOrDefault(Objects.requireNonNullElse(asked, PoolStyle.COUNTING), List.of());
        Difficulty difficulty = Catalog.choose(
                PuzzleType.SHESTOKU,
                size,
                spec.difficulty(),
                spec.difficulty() == null && asked != null ? reached : atAnyStyle(styles));
        if (asked != null && !reached.contains(difficulty)) {
            throw Fault.NOT_OFFERED.at(
                    "/poolStyle",
                    "at size " + size + " a " + asked.slug() + " pool reaches only " + Slugged.list(reached)
                            + "; leave out poolStyle or size");
        }
        PoolStyle style = reached.contains(difficulty)
                ? Objects.requireNonNullElse(asked, PoolStyle.COUNTING)
                : PoolStyle.SCATTERED;
        return order(new HexSpec(layout, size, style, difficulty, unique));
    }

    /** The default sizes leave gaps between their times. A range that falls in one takes the nearest size that usually takes it. */
    static List<Order> resized(List<Order> usual, Minutes range) {
        List<HexSpec> reaching = new ArrayList<>();
        for (HexSpec spec : usual.stream().map(Order::shestoku).toList()) {
            HexOffers.sizes(spec.layout()).stream()
                    .filter(size -> HexOffers.difficulties(spec.layout(), size, spec.poolStyle(), spec.unique())
                            .contains(spec.difficulty()))
                    .map(size -> new HexSpec(spec.layout(), size, spec.poolStyle(), spec.difficulty(), spec.unique()))
                    .filter(other -> range.contains(HexOffers.timespan(other).typical()))
                    .forEach(reaching::add);
        }
        ToIntFunction<HexSpec> change =
                spec -> Math.abs(spec.size() - HexOffers.defaultSize(spec.layout(), spec.difficulty(), spec.unique()));
        return reaching.stream()
                .min(Comparator.comparingInt(change))
                .filter(spec -> change.applyAsInt(spec) > 0)
                .map(spec -> List.of(order(spec)))
                .orElse(usual);
    }

    private static Order order(HexSpec spec) {
        return new Order(
                PuzzleType.SHESTOKU,
                List.of(),
                spec.size(),
                spec.difficulty(),
                spec.layout(),
                spec.poolStyle(),
                null,
                Symmetry.ASYMMETRIC,
                spec.unique(),
                Minutes.ANY,
                null);
    }

    private static Map<PoolStyle, List<Difficulty>> offered(Layout layout, int size, boolean unique) {
        Map<PoolStyle, List<Difficulty>> styles = new EnumMap<>(PoolStyle.class);
        Arrays.stream(PoolStyle.values())
                .forEach(style -> styles.put(style, HexOffers.difficulties(layout, size, style, unique)));
        styles.values().removeIf(List::isEmpty);
        return styles;
    }

    private static List<Difficulty> atAnyStyle(Map<PoolStyle, List<Difficulty>> styles) {
        return styles.values().stream()
                .flatMap(List::stream)
                .distinct()
                .sorted()
                .toList();
    }
}
