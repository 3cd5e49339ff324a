package dev.ninesix.render;

import dev.ninesix.model.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a shape is filled and stroked, and what it stands for. Colours are {@code #rrggbb}, and ends and joins are round.
 *
 * @param dash the lengths of a dash and a gap; none for a solid line
 * @param role a clue's kind, or a word such as {@code given}, for a style canvas or a script
 * @param cell the name of the cell that it is, or whose digit it shows or marks
 * @param constraint the index of the constraint that it draws
 */
public record Paint(
        @Nullable String fill,
        double opacity,
        @Nullable String stroke,
        double width,
        List<Double> dash,
        @Nullable String role,
        @Nullable String cell,
        @Nullable Integer constraint) {
    public static Paint fill(String colour) {
        return fill(colour, 1);
    }

    static Paint fill(String colour, double opacity) {
        return new Paint(colour, opacity, null, 0, List.of(), null, null, null);
    }

    public static Paint stroke(String colour, double width, Double... dash) {
        return new Paint(null, 1, colour, width, List.of(dash), null, null, null);
    }

    Paint edged(String colour, double edge) {
        return new Paint(fill, opacity, colour, edge, dash, role, cell, constraint);
    }

    Paint as(Kind kind) {
        return as(kind.slug(), null);
    }

    Paint as(String name, @Nullable String ofCell) {
        return new Paint(fill, opacity, stroke, width, dash, name, ofCell, constraint);
    }

    Paint of(@Nullable Integer index) {
        return new Paint(fill, opacity, stroke, width, dash, role, cell, index);
    }
}
