package dev.ninesix.catalog;

import dev.ninesix.generate.Minutes;
import dev.ninesix.generate.Order;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Layout;
import dev.ninesix.model.Symmetry;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * The order keys under which releases 1.0.0 and 1.1.0 stored a request for a Shestoku. They have no pool style, and the
 * defaults of those releases. Stored rows are found by them, so they must never change.
 */
final class FormerKeys {
    private FormerKeys() {}

    static List<String> of(PuzzleSpec spec) {
        boolean wasAccepted = spec.type() == PuzzleType.SHESTOKU
                && spec.poolStyle() == null
                && spec.technique() == null
                && spec.mixWith().isEmpty()
                && (spec.symmetry() == null || spec.symmetry() == Symmetry.ASYMMETRIC);
        if (!wasAccepted) {
            return List.of();
        }
        Layout layout = Objects.requireNonNullElse(spec.layout(), Layout.CLUSTER);
        boolean unique = Boolean.TRUE.equals(spec.unique());
        Minutes range = Minutes.of(spec.minMinutes(), spec.maxMinutes());
        return difficulties(spec, layout, range)
                .map(difficulty -> new Order(
                                PuzzleType.SHESTOKU,
                                List.of(),
                                Objects.requireNonNullElse(spec.size(), defaultSize(layout, difficulty)),
                                difficulty,
                                layout,
                                null,
                                null,
                                Symmetry.ASYMMETRIC,
                                unique,
                                range)
                        .key())
                .toList();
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
