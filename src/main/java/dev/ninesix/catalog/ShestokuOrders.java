package dev.ninesix.catalog;

import dev.ninesix.generate.Minutes;
import dev.ninesix.generate.Order;
import dev.ninesix.generate.hex.HexOffers;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Layout;
import dev.ninesix.model.Slugged;
import dev.ninesix.model.Symmetry;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Resolves requests for a Shestoku. */
final class ShestokuOrders {
    private ShestokuOrders() {}

    static List<Offer> offers() {
        return Arrays.stream(Layout.values())
                .flatMap(layout -> HexOffers.sizes(layout).stream()
                        .map(size -> new Offer(size, layout, HexOffers.difficulties(layout, size, false), Map.of())))
                .toList();
    }

    static Order resolve(Wish wish) {
        Catalog.refuseIf(!wish.mixWith().isEmpty(), "mixWith", "a Shestoku mixes with no other type");
        Catalog.refuseIf(
                wish.technique() != null,
                "technique",
                "a Shestoku is graded by effort, not by technique; ask for a difficulty");
        Catalog.refuseIf(
                wish.symmetry() != null && wish.symmetry() != Symmetry.ASYMMETRIC,
                "symmetry",
                "a Shestoku is offered as asymmetric only");
        Catalog.refuseIf(
                wish.difficulty() == Difficulty.EXTREME,
                "difficulty",
                "no Shestoku is extreme; choose from " + Slugged.list(Difficulty.GENERATED));
        Layout layout = Objects.requireNonNullElse(wish.layout(), Layout.CLUSTER);
        boolean unique = Objects.requireNonNullElse(wish.unique(), false);
        int size = Objects.requireNonNullElseGet(
                wish.size(),
                () -> HexOffers.defaultSize(
                        layout,
                        Objects.requireNonNullElse(wish.difficulty(), PuzzleType.SHESTOKU.defaultDifficulty())));
        List<Integer> sizes = HexOffers.sizes(layout).stream()
                .filter(each -> !HexOffers.difficulties(layout, each, unique).isEmpty())
                .toList();
        String what = (unique ? "a unique " : "a ") + "Shestoku with the layout " + layout.slug();
        Catalog.refuseIf(sizes.isEmpty(), "unique", what + " is not offered; use the layout cluster");
        Catalog.refuseIf(
                !sizes.contains(size), "size", what + " is not offered at size " + size + "; choose from " + sizes);
        Difficulty difficulty = Catalog.choose(
                PuzzleType.SHESTOKU, size, wish.difficulty(), HexOffers.difficulties(layout, size, unique));
        return new Order(
                PuzzleType.SHESTOKU,
                List.of(),
                size,
                difficulty,
                layout,
                null,
                null,
                Symmetry.ASYMMETRIC,
                unique,
                Minutes.ANY);
    }
}
