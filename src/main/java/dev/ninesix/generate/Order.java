package dev.ninesix.generate;

import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Layout;
import dev.ninesix.model.Minutes;
import dev.ninesix.model.PoolStyle;
import dev.ninesix.model.Slugged;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.Symmetry;
import dev.ninesix.model.Technique;
import dev.ninesix.shestoku.HexSpec;
import java.util.List;
import java.util.Objects;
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
 * @param symmetry absent when the seed chooses one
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
        @Nullable Symmetry symmetry,
        boolean unique,
        Minutes minutes,
        @Nullable Integer maxGivens) {
    public Order {
        mixWith = List.copyOf(mixWith);
    }

    public Order taking(Minutes range) {
        return new Order(
                type, mixWith, size, difficulty, layout, poolStyle, technique, symmetry, unique, range, maxGivens);
    }

    public Order cappedAt(int givens) {
        return new Order(
                type, mixWith, size, difficulty, layout, poolStyle, technique, symmetry, unique, minutes, givens);
    }

    public SquareGrid grid() {
        return SquareGrid.of(size, type.grids());
    }

    /** Of an order for a Shestoku. */
    public HexSpec shestoku() {
        return new HexSpec(
                Objects.requireNonNull(layout),
                size,
                Objects.requireNonNull(poolStyle),
                Objects.requireNonNull(difficulty),
                unique);
    }

    public List<String> mixSlugs() {
        return mixWith.stream().map(Variant::slug).toList();
    }

    /** Such as "killer+thermo". */
    public String typeSlugs() {
        return types().stream().map(Variant::slug).collect(Collectors.joining("+"));
    }

    /** The type and those mixed in. */
    public List<Variant> types() {
        return Stream.<Variant>concat(Stream.of(type), mixWith.stream()).toList();
    }

    /**
     * The same text for the same order. Stored puzzles are found by it, so a new field may only add to it, and only when
     * it is set. Where a default has changed, the text differs from any that an earlier release wrote.
     */
    public String key() {
        return String.join("|", typeSlugs(), Integer.toString(size), slug(difficulty), slug(layout), slug(technique))
                + "|" + symmetryKey() + (unique ? "|unique" : "|open")
                + (minutes.isAny() ? "" : "|minutes-" + minutes.least() + "-" + minutes.most())
                + (poolStyle == null ? "" : "|" + poolStyle.slug())
                + (maxGivens == null ? "" : "|givens-" + maxGivens);
    }

    /** Earlier releases stored a sudoku that left its symmetry out as asymmetric, so neither request may use that word now. */
    private String symmetryKey() {
        if (symmetry == null) {
            return "any";
        }
        return symmetry == Symmetry.ASYMMETRIC && layout == null && unique ? "none" : symmetry.slug();
    }

    private static String slug(@Nullable Slugged value) {
        return value == null ? "" : value.slug();
    }
}
