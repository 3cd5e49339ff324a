package dev.ninesix.generate;

import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Layout;
import dev.ninesix.model.PoolStyle;
import dev.ninesix.model.Slugged;
import dev.ninesix.model.Symmetry;
import dev.ninesix.model.Technique;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A request for a puzzle with every alias and default resolved. The catalog makes orders, and refuses those that cannot
 * be met.
 *
 * @param mixWith further types, distinct and in their declared order
 * @param difficulty absent for an open puzzle, which has no grade
 * @param minutes the range that was asked for, if any
 * @param layout present for a Shestoku alone
 * @param poolStyle present for a Shestoku alone
 */
public record Order(
        Variant type,
        List<? extends Variant> mixWith,
        int size,
        @Nullable Difficulty difficulty,
        @Nullable Layout layout,
        @Nullable PoolStyle poolStyle,
        @Nullable Technique technique,
        Symmetry symmetry,
        boolean unique,
        Minutes minutes) {

    public Order {
        mixWith = List.copyOf(mixWith);
    }

    public Order taking(Minutes range) {
        return new Order(type, mixWith, size, difficulty, layout, poolStyle, technique, symmetry, unique, range);
    }

    /** The type and those mixed in. */
    public List<Variant> types() {
        return Stream.<Variant>concat(Stream.of(type), mixWith.stream()).toList();
    }

    /**
     * The same text for the same order. Stored puzzles are found by it, so a new field may only add to it, and only when
     * it is set.
     */
    public String key() {
        return String.join(
                        "|",
                        types().stream().map(Variant::slug).collect(Collectors.joining("+")),
                        Integer.toString(size),
                        slug(difficulty),
                        slug(layout),
                        slug(technique),
                        symmetry.slug(),
                        unique ? "unique" : "open")
                + (minutes.isAny() ? "" : "|" + minutes.least() + "-" + minutes.most())
                + (poolStyle == null ? "" : "|" + poolStyle.slug());
    }

    private static String slug(@Nullable Slugged value) {
        return value == null ? "" : value.slug();
    }
}
