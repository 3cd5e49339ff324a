package dev.ninesix.render;

import java.util.List;

/** A finished picture: its shapes in painting order, between the origin and the far corner, on paper of some colour. */
public record Drawing(String title, Point corner, String paper, List<Shape> shapes) {
    /** The side of a square, and about the width of a hexagon. */
    public static final int CELL = SquareLayout.SIDE;

    /** What a writer leaves free all round. */
    public static final int MARGIN = 12;

    /** The role of the invisible outline that each cell has. */
    static final String TARGET = "cell";

    /** The cells' outlines, in index order. */
    public List<Shape.Path> cells() {
        return shapes.stream()
                .filter(Drawing::isTarget)
                .map(Shape.Path.class::cast)
                .toList();
    }

    public List<Shape> visible() {
        return shapes.stream().filter(shape -> !isTarget(shape)).toList();
    }

    private static boolean isTarget(Shape shape) {
        return TARGET.equals(shape.paint().role());
    }
}
