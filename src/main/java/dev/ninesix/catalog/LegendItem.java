package dev.ninesix.catalog;

import dev.ninesix.model.Palette;
import dev.ninesix.model.constraint.ConstraintKind;
import java.util.Arrays;
import java.util.List;

/** A kind of clue, and the colour that pictures draw it in. */
public record LegendItem(ConstraintKind kind, String color) {
    static List<LegendItem> listOf(ConstraintKind... kinds) {
        return Arrays.stream(kinds)
                .map(kind -> new LegendItem(kind, Palette.of(kind)))
                .toList();
    }
}
