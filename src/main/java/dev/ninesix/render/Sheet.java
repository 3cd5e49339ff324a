package dev.ninesix.render;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Collects shapes by layer, so that painters may work in any order, and knows how far they reach. */
final class Sheet {
    /** From the back to the front. */
    enum Layer {
        SHADE,
        TINT,
        BADGE,
        BLAME,
        LINE,
        GRID,
        OUTLINE,
        MARK,
        DIGIT
    }

    private final Map<Layer, List<Shape>> layers = new EnumMap<>(Layer.class);
    private Point near = new Point(0, 0);
    private Point far = near;

    void add(Layer layer, Shape shape) {
        layers.computeIfAbsent(layer, unused -> new ArrayList<>()).add(shape);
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
                .map(shape -> shape.moved(corner.minus(near)))
                .toList();
    }
}
