package dev.ninesix.catalog;

import dev.ninesix.generate.Minutes;
import dev.ninesix.generate.Order;
import dev.ninesix.generate.Variant;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Layout;
import dev.ninesix.model.Refusal;
import dev.ninesix.model.Symmetry;
import dev.ninesix.model.Technique;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The order keys under which releases 1.0.0 and 1.1.0 stored a request, where their defaults differed from today's. Stored
 * rows are found by them, so they must never change.
 */
final class FormerKeys {
    private FormerKeys() {}

    static List<String> of(PuzzleSpec spec) {
        if (spec.poolStyle() != null || spec.maxGivens() != null || spec.type() == PuzzleType.CUSTOM) {
            return List.of();
        }
        Minutes range = Minutes.of(spec.minMinutes(), spec.maxMinutes());
        String minutes = range.isAny() ? "" : "|" + range.least() + "-" + range.most();
        return (spec.type() == PuzzleType.SHESTOKU ? ofShestoku(spec, range) : ofSudoku(spec, range))
                .map(key -> key + minutes)
                .toList();
    }

    /** A variant was asymmetric by default, and other times chose the difficulty for a range of minutes. */
    private static Stream<String> ofSudoku(PuzzleSpec spec, Minutes range) {
        Order order;
        try {
            order = Objects.requireNonNullElse(spec.type(), PuzzleType.CLASSIC).resolve(spec);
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
        String types = order.types().stream().map(Variant::slug).collect(Collectors.joining("+"));
        return (isFixed ? Stream.of(usual) : Stream.of(Difficulty.values()))
                .map(difficulty -> String.join(
                        "|",
                        types,
                        Integer.toString(order.size()),
                        difficulty.slug(),
                        "",
                        technique == null ? "" : technique.slug(),
                        symmetry.slug(),
                        "unique"));
    }

    /** A Shestoku had no pool style, and other default sizes. */
    private static Stream<String> ofShestoku(PuzzleSpec spec, Minutes range) {
        if (spec.technique() != null
                || !spec.mixWith().isEmpty()
                || (spec.symmetry() != null && spec.symmetry() != Symmetry.ASYMMETRIC)) {
            return Stream.empty();
        }
        Layout layout = Objects.requireNonNullElse(spec.layout(), Layout.CLUSTER);
        return difficulties(spec, layout, range)
                .map(difficulty -> String.join(
                        "|",
                        "shestoku",
                        Objects.requireNonNullElse(spec.size(), defaultSize(layout, difficulty))
                                .toString(),
                        difficulty.slug(),
                        layout.slug(),
                        "",
                        "asymmetric",
                        Boolean.TRUE.equals(spec.unique()) ? "unique" : "open"));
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
