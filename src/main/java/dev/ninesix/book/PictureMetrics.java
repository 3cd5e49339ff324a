package dev.ninesix.book;

import dev.ninesix.model.Budget;
import dev.ninesix.model.Family;
import dev.ninesix.model.Geometry;
import dev.ninesix.render.Drawing;
import dev.ninesix.render.Picture;
import dev.ninesix.render.Point;
import dev.ninesix.render.Shape;

/**
 * What the layout must know of a picture, so that a long book need not keep its shapes.
 *
 * @param middle that of its cells, which is what gets centred
 * @param span the room that it takes when it is centred so
 */
record PictureMetrics(Picture picture, GridSize size, Point middle, Point span, double smallestText) {
    private static final int STEPS_A_SHAPE = 20;

    /** Grids of one size are drawn alike. */
    record GridSize(Family family, int size) {}

    static PictureMetrics of(Picture picture, Budget budget) {
        Drawing drawing = picture.draw();
        budget.charge((long) STEPS_A_SHAPE * drawing.shapes().size());
        Geometry geometry = picture.puzzle().geometry();
        Point corner = drawing.corner();
        Point middle = geometry.family() == Family.SHESTOKU
                ? corner.times(0.5)
                : drawing.cells()
                        .getFirst()
                        .middle()
                        .plus(drawing.cells().getLast().middle())
                        .times(0.5);
        Point span = new Point(
                        Math.max(middle.x(), corner.x() - middle.x()), Math.max(middle.y(), corner.y() - middle.y()))
                .times(2);
        double smallest = drawing.shapes().stream()
                .mapToDouble(shape -> shape instanceof Shape.Label label ? label.fontSize() : Drawing.CELL)
                .min()
                .orElseThrow();
        return new PictureMetrics(picture, new GridSize(geometry.family(), geometry.size()), middle, span, smallest);
    }
}
