package dev.ninesix.render;

/** The room that something takes: a box, grown all round by a radius. So a circle is a point with a radius. */
record Bounds(Point centre, double width, double height, double radius) {
    static Bounds circle(Point centre, double radius) {
        return new Bounds(centre, 0, 0, radius);
    }

    /** Of the ink of some digits. */
    static Bounds text(Point centre, String digits, double fontSize) {
        return new Bounds(centre, TextMetrics.width(digits, fontSize), 2 * Shape.Label.HALF_DIGIT * fontSize, 0);
    }

    boolean overlaps(Bounds other) {
        double x = Math.max(0, Math.abs(centre.x() - other.centre.x()) - (width + other.width) / 2);
        double y = Math.max(0, Math.abs(centre.y() - other.centre.y()) - (height + other.height) / 2);
        return x * x + y * y <= (radius + other.radius) * (radius + other.radius);
    }
}
