package dev.ninesix.book;

import dev.ninesix.render.Point;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * How one sort of page is divided, and the scale at which each size of grid is drawn in its slots.
 *
 * @param slot the width and the height of each, with its heading
 */
record Slots(int columns, int rows, Point slot, Map<Extent.Size, Double> scales) {
    static final double HEADING = 20;
    static final double GAP = 14;

    /** A cell of 18 mm, past which a small grid only looks blown up. */
    private static final double LARGEST_SCALE = 0.85;

    /** Small text may be enlarged by this much and still keep clear of its neighbours. */
    private static final double MOST_ENLARGED = 1.15;

    /** None when some text would be too small to print. */
    static Optional<Slots> of(int count, Point area, List<Extent> extents) {
        int columns = count <= 2 ? 1 : count <= 6 ? 2 : 3;
        int rows = count / columns;
        Point slot = new Point((area.x() - GAP * (columns - 1)) / columns, (area.y() - GAP * (rows - 1)) / rows);
        Map<Extent.Size, Double> scales = new HashMap<>();
        for (Extent extent : extents) {
            double most = Math.min(
                    slot.x() / extent.span().x(),
                    (slot.y() - HEADING) / extent.span().y());
            scales.merge(extent.size(), Math.min(LARGEST_SCALE, most), Math::min);
        }
        Slots slots = new Slots(columns, rows, slot, scales);
        return Optional.of(slots)
                .filter(unused -> extents.stream()
                        .allMatch(extent -> extent.smallestText() * slots.scale(extent) * MOST_ENLARGED
                                >= PdfWriter.SMALLEST_TEXT));
    }

    int count() {
        return columns * rows;
    }

    double scale(Extent extent) {
        return Objects.requireNonNull(scales.get(extent.size()));
    }

    /** The top left corner of a slot, from that of the first. */
    Point corner(int index) {
        int row = index / columns;
        return new Point((index % columns) * (slot.x() + GAP), row * (slot.y() + GAP));
    }
}
