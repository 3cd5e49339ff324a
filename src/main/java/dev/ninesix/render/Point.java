package dev.ninesix.render;

/** A place in a picture, or a step between two; y grows downward. */
public record Point(double x, double y) {
    public Point plus(Point step) {
        return new Point(x + step.x, y + step.y);
    }

    public Point plus(double right, double down) {
        return new Point(x + right, y + down);
    }

    public Point minus(Point other) {
        return new Point(x - other.x, y - other.y);
    }

    public Point times(double factor) {
        return new Point(x * factor, y * factor);
    }

    /** A quarter turn clockwise. */
    Point turned() {
        return new Point(-y, x);
    }

    /** The step of length 1 toward another point. */
    Point heading(Point target) {
        Point step = target.minus(this);
        return step.times(1 / StrictMath.hypot(step.x, step.y));
    }

    Point toward(Point target, double distance) {
        return plus(heading(target).times(distance));
    }
}
