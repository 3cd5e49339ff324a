package dev.ninesix.render;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Collects shapes by layer, so that painters may work in any order, and knows how far they reach. */
final class Canvas {
    /** From the back to the front. */
    enum Layer {
        SHADE,
        TINT,
        BADGE,
        BLAME,
        LINE,
        GRID,
        OUTLINE,
        PATCH,
        MARK,
        LABEL,
        DIGIT,
        TARGET
    }

    private record AttributedShape(Shape shape, @Nullable Integer constraint) {}

    private final Map<Layer, List<AttributedShape>> layers = new EnumMap<>(Layer.class);
    private final List<Bounds> reserved = new ArrayList<>();
    private Point near = new Point(0, 0);
    private Point far = near;

    private @Nullable Integer constraint;

    /** What is added from now on draws the constraint with this index, or none. */
    void attributeTo(@Nullable Integer index) {
        constraint = index;
    }

    @Nullable
    Integer constraint() {
        return constraint;
    }

    void add(Layer layer, Shape shape) {
        layers.computeIfAbsent(layer, unused -> new ArrayList<>()).add(new AttributedShape(shape, constraint));
    }

    /** Centred, and not bold. */
    void write(Layer layer, Point centre, String text, double fontSize, Paint paint) {
        add(layer, new Shape.Label(centre, text, fontSize, false, false, paint));
    }

    /** Keeps labels and notes out of this room. */
    void reserve(Bounds bounds) {
        reserved.add(bounds);
    }

    /** What is reserved in or beside the cell with this centre. */
    List<Bounds> reservedNear(Point centre) {
        Bounds cell = new Bounds(centre, Drawing.CELL, Drawing.CELL, 0);
        return reserved.stream().filter(cell::overlaps).toList();
    }

    void reach(Point point) {
        near = new Point(Math.min(near.x(), point.x()), Math.min(near.y(), point.y()));
        far = new Point(Math.max(far.x(), point.x()), Math.max(far.y(), point.y()));
    }

    Point size() {
        return far.minus(near);
    }

    /** The shapes, with the top left corner of all that is reached at this place. */
    List<Shape> placedAt(Point corner) {
        return layers.values().stream()
                .flatMap(List::stream)
                .map(each ->
                        each.shape.placed(corner.minus(near), each.shape.paint().of(each.constraint)))
                .toList();
    }
}
