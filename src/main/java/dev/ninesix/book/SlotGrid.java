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
record SlotGrid(int columns, int rows, Point slot, Map<PictureMetrics.GridSize, Double> scales) {
    static final double HEADING = 20;
    static final double GAP = 14;

    /** A cell of 18 mm, past which a small grid only looks blown up. */
    private static final double LARGEST_SCALE = 0.85;

    /** Small text may be enlarged by this much and still keep clear of its neighbours. */
    private static final double MOST_ENLARGED = 1.15;

    /** None when some text would be too small to print. */
    static Optional<SlotGrid> of(int count, Point area, List<PictureMetrics> pictures) {
        int columns = count <= 2 ? 1 : count <= 6 ? 2 : 3;
        int rows = count / columns;
        Point slot = new Point((area.x() - GAP * (columns - 1)) / columns, (area.y() - GAP * (rows - 1)) / rows);
        Map<PictureMetrics.GridSize, Double> scales = new HashMap<>();
        for (PictureMetrics metrics : pictures) {
            double most = Math.min(
                    slot.x() / metrics.span().x(),
                    (slot.y() - HEADING) / metrics.span().y());
            scales.merge(metrics.size(), Math.min(LARGEST_SCALE, most), Math::min);
        }
        SlotGrid slots = new SlotGrid(columns, rows, slot, scales);
        return Optional.of(slots)
                .filter(unused -> pictures.stream()
                        .allMatch(metrics -> metrics.smallestText() * slots.scale(metrics) * MOST_ENLARGED
                                >= PdfWriter.SMALLEST_TEXT));
    }

    int count() {
        return columns * rows;
    }

    double scale(PictureMetrics metrics) {
        return Objects.requireNonNull(scales.get(metrics.size()));
    }

    /** The top left corner of a slot, from that of the first. */
    Point corner(int index) {
        int row = index / columns;
        return new Point((index % columns) * (slot.x() + GAP), row * (slot.y() + GAP));
    }
}
