package dev.ninesix.render;

import java.util.ArrayList;
import java.util.List;

/** What a picture is made of. A writer needs to know these three, and nothing of puzzles. */
public sealed interface Shape {
    Paint paint();

    Shape placed(Point step, Paint anew);

    record Path(List<Point> points, boolean closed, Paint paint) implements Shape {
        /** The mean of its points. */
        public Point middle() {
            return points.stream().reduce(new Point(0, 0), Point::plus).times(1.0 / points.size());
        }

        @Override
        public Path placed(Point step, Paint anew) {
            return new Path(points.stream().map(step::plus).toList(), closed, anew);
        }
    }

    record Circle(Point centre, double radius, Paint paint) implements Shape {
        @Override
        public Circle placed(Point step, Paint anew) {
            return new Circle(centre.plus(step), radius, anew);
        }
    }

    /** Its place is level with the middle of its digits, and in their middle too unless it starts there. */
    record Label(Point place, String text, double fontSize, boolean bold, boolean starts, Paint paint)
            implements Shape {
        /** From its place down to its baseline, in ems: half the height of a digit. */
        public static final double HALF_DIGIT = 0.355;

        @Override
        public Label placed(Point step, Paint anew) {
            return new Label(place.plus(step), text, fontSize, bold, starts, anew);
        }
    }

    static Path line(List<Point> points, Paint paint) {
        return new Path(points, false, paint);
    }

    static Path box(Point centre, double width, double height, double radius, Paint paint) {
        Point a = new Point(width / 2, height / 2);
        Point b = new Point(width / 2, -height / 2);
        return polygon(List.of(centre.minus(a), centre.plus(b), centre.plus(a), centre.minus(b)), radius, paint);
    }

    /** A corner is rounded by a few short steps along a parabola. */
    static Path polygon(List<Point> corners, double radius, Paint paint) {
        int steps = radius == 0 ? 0 : 4;
        List<Point> points = new ArrayList<>();
        for (int i = 0; i < corners.size(); i++) {
            Point corner = corners.get(i);
            Point back = corner.heading(corners.get(Math.floorMod(i - 1, corners.size())));
            Point on = corner.heading(corners.get((i + 1) % corners.size()));
            for (int step = 0; step <= steps; step++) {
                double t = step / 4.0;
                points.add(corner.plus(back.times(radius * (1 - t) * (1 - t))).plus(on.times(radius * t * t)));
            }
        }
        return new Path(points, true, paint);
    }
}
