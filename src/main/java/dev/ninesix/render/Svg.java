package dev.ninesix.render;

import dev.ninesix.model.constraint.ConstraintKind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Collects elements in painting order. It uses presentation attributes only, which every SVG and PDF tool reads. */
final class Svg {
    private static final int LONGEST_SIDE = 4000;

    /** Half the height of a digit in ems. Not every renderer knows dominant-baseline. */
    private static final double HALF_DIGIT = 0.355;

    private final List<Element> elements = new ArrayList<>();

    static String number(double value) {
        long tenths = Math.round(value * 10);
        return tenths % 10 == 0
                ? Long.toString(tenths / 10)
                : (tenths < 0 ? "-" : "") + Math.abs(tenths / 10) + "." + Math.abs(tenths % 10);
    }

    /** Path data for straight lines through the points. */
    static String through(List<Point> points) {
        return points.stream().map(Point::toString).collect(Collectors.joining("L", "M", ""));
    }

    Element path(String data) {
        return add("path", "").set("d", data);
    }

    Element circle(Point centre, double radius) {
        return add("circle", "").set("cx", centre.x()).set("cy", centre.y()).set("r", radius);
    }

    Element box(Point centre, double width, double height) {
        return add("rect", "")
                .set("x", centre.x() - width / 2)
                .set("y", centre.y() - height / 2)
                .set("width", width)
                .set("height", height);
    }

    Element text(Point centre, String text, double fontSize, String colour) {
        return add("text", Text.escape(text))
                .set("x", centre.x())
                .set("y", centre.y() + HALF_DIGIT * fontSize)
                .set("font-size", fontSize)
                .fill(colour);
    }

    void place(Svg drawing, Point corner) {
        add("g", "\n" + drawing.markup()).set("transform", "translate(" + corner + ")");
    }

    /** The whole file, on white paper with a margin around a drawing of this size. */
    String document(Point size, int margin, String title) {
        double width = Math.ceil(size.x()) + 2 * margin;
        double height = Math.ceil(size.y()) + 2 * margin;
        double scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
        Element paper = new Element("rect", "")
                .set("x", -margin)
                .set("y", -margin)
                .set("width", width)
                .set("height", height)
                .fill(Theme.PAPER);
        return new Element("svg", "\n" + new Element("title", Text.escape(title)) + paper + markup())
                .set("xmlns", "http://www.w3.org/2000/svg")
                .set("role", "img")
                .set("width", Math.ceil(width * scale))
                .set("height", Math.ceil(height * scale))
                .set("viewBox", new Point(-margin, -margin) + " " + new Point(width, height))
                .set("font-family", "Helvetica, Arial, 'Liberation Sans', sans-serif")
                .set("text-anchor", "middle")
                .fill("none")
                .set("stroke-linejoin", "round")
                .toString();
    }

    private Element add(String name, String content) {
        elements.add(new Element(name, content));
        return elements.getLast();
    }

    private String markup() {
        return elements.stream().map(Element::toString).collect(Collectors.joining());
    }

    static final class Element {
        private final String name;
        private final String markup;
        private final StringBuilder attributes = new StringBuilder();

        private Element(String name, String markup) {
            this.name = name;
            this.markup = markup;
        }

        Element set(String attribute, String value) {
            attributes
                    .append(' ')
                    .append(attribute)
                    .append("=\"")
                    .append(Text.escape(value))
                    .append('"');
            return this;
        }

        Element set(String attribute, double value) {
            return set(attribute, number(value));
        }

        Element fill(String colour) {
            return set("fill", colour);
        }

        Element stroke(String colour, double width) {
            return set("stroke", colour).set("stroke-width", width);
        }

        Element roundEnds() {
            return set("stroke-linecap", "round");
        }

        Element bold() {
            return set("font-weight", "bold");
        }

        /** Names the clue that this shows, for a style sheet or a script. */
        Element showing(ConstraintKind kind) {
            return set("class", kind.slug());
        }

        @Override
        public String toString() {
            return "<" + name + attributes + (markup.isEmpty() ? "/>\n" : ">" + markup + "</" + name + ">\n");
        }
    }
}
