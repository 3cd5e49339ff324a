package dev.ninesix.catalog;

import dev.ninesix.generate.Order;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Layout;
import dev.ninesix.model.Minutes;
import dev.ninesix.model.Refusal;
import dev.ninesix.model.Symmetry;
import dev.ninesix.model.Technique;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The order keys of earlier releases, where their defaults differed. Stored rows are found by them: never change one. */
public final class FormerKeys {
    private FormerKeys() {}

    /** A seed is looked up under these first. */
    public static List<String> of(PuzzleSpec spec) {
        if (spec.poolStyle() != null || spec.maxGivens() != null || spec.type() == PuzzleType.CUSTOM) {
            return List.of();
        }
        Minutes range = spec.minutes();
        String minutes = range.isAny() ? "" : "|" + range.least() + "-" + range.most();
        return (spec.type() == PuzzleType.SHESTOKU ? ofShestoku(spec, range) : ofSudoku(spec, range))
                .map(key -> key + minutes)
                .toList();
    }

    /** A variant was asymmetric by default, and other times chose the difficulty for a range of minutes. */
    private static Stream<String> ofSudoku(PuzzleSpec spec, Minutes range) {
        Order order;
        try {
            order = spec.typeOrClassic().resolve(spec);
        } catch (Refusal neverOffered) {
            return Stream.empty();
        }
        Symmetry symmetry = Objects.requireNonNullElse(order.symmetry(), Symmetry.ASYMMETRIC);
        Difficulty usual = order.difficulty();
        if (usual == null || (range.isAny() && symmetry != Symmetry.ASYMMETRIC)) {
            return Stream.empty();
        }
        Technique technique = order.technique();
        boolean isFixed = range.isAny() || spec.difficulty() != null || technique != null;
        String start = order.typeSlugs() + "|" + order.size() + "|";
        String end = "||" + (technique == null ? "" : technique.slug()) + "|" + symmetry.slug() + "|unique";
        return (isFixed ? Stream.of(usual) : Stream.of(Difficulty.values()))
                .map(difficulty -> start + difficulty.slug() + end);
    }

    /** A Shestoku had no pool style, and other default sizes. */
    private static Stream<String> ofShestoku(PuzzleSpec spec, Minutes range) {
        if (spec.technique() != null
                || !spec.mixWith().isEmpty()
                || (spec.symmetry() != null && spec.symmetry() != Symmetry.ASYMMETRIC)) {
            return Stream.empty();
        }
        Layout layout = Objects.requireNonNullElse(spec.layout(), Layout.CLUSTER);
        String end = "|" + layout.slug() + "||asymmetric|" + (Boolean.TRUE.equals(spec.unique()) ? "unique" : "open");
        return difficulties(spec, layout, range)
                .map(tier -> "shestoku|" + Objects.requireNonNullElse(spec.size(), defaultSize(layout, tier)) + "|"
                        + tier.slug() + end);
    }

    /** A range of minutes could lead to any difficulty, and a size of islands had just one. */
    private static Stream<Difficulty> difficulties(PuzzleSpec spec, Layout layout, Minutes range) {
        if (spec.difficulty() != null) {
            return Stream.of(spec.difficulty());
        }
        if (!range.isAny() || (layout == Layout.ISLANDS && spec.size() != null)) {
            return Stream.of(Difficulty.MEDIUM, Difficulty.EXPERT, Difficulty.EASY, Difficulty.HARD);
        }
        boolean wasExpert = layout == Layout.ISLANDS && !Boolean.TRUE.equals(spec.unique());
        return Stream.of(wasExpert ? Difficulty.EXPERT : Difficulty.MEDIUM);
    }

    private static int defaultSize(Layout layout, Difficulty difficulty) {
        if (layout == Layout.ISLANDS) {
            return difficulty == Difficulty.EASY ? 7 : 42;
        }
        return switch (difficulty) {
            case EASY -> 10;
            case MEDIUM -> 13;
            case HARD -> 16;
            case EXPERT, EXTREME -> 22;
        };
    }
}
