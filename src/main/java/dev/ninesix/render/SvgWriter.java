package dev.ninesix.render;

import java.math.BigDecimal;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes a drawing as SVG. It uses presentation attributes only, which every SVG and PDF tool reads. */
final class SvgWriter {
    private static final int LONGEST_SIDE = 4000;
    private static final int MARGIN = Drawing.MARGIN;

    private final StringBuilder out = new StringBuilder();

    private SvgWriter() {}

    /** A screen reader gets the title, the rules and a description of each cell, and none of the shapes. */
    static String write(Drawing drawing, String rules, List<String> descriptions) {
        double width = Math.ceil(drawing.corner().x()) + 2 * MARGIN;
        double height = Math.ceil(drawing.corner().y()) + 2 * MARGIN;
        double scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
        SvgWriter svg = new SvgWriter()
                .open("svg")
                .set("xmlns", "http://www.w3.org/2000/svg")
                .set("role", "group");
        svg.set("width", Math.ceil(width * scale)).set("height", Math.ceil(height * scale));
        svg.set("viewBox", -MARGIN + " " + -MARGIN + " " + number(width) + " " + number(height));
        svg.set("font-family", "Helvetica, Arial, 'Liberation Sans', sans-serif")
                .set("text-anchor", "middle");
        svg.set("fill", "none").set("stroke-linejoin", "round").set("stroke-linecap", "round");
        svg.out.append(">\n<title>").append(TextMetrics.escape(drawing.title())).append("</title>\n<desc>");
        svg.out.append(TextMetrics.escape(rules)).append("</desc>\n<g aria-hidden=\"true\">\n");
        svg.open("rect").set("x", -MARGIN).set("y", -MARGIN).set("width", width).set("height", height);
        svg.close(Paint.fill(drawing.paper()), "/>");
        drawing.visible().forEach(svg::add);
        svg.out.append("</g>\n");
        Iterator<String> description = descriptions.iterator();
        for (Shape.Path cell : drawing.cells()) {
            svg.path(cell)
                    .set("role", "img")
                    .set("aria-label", description.next())
                    .close(cell.paint(), "/>");
        }
        return svg.out.append("</svg>\n").toString();
    }

    private void add(Shape shape) {
        switch (shape) {
            case Shape.Path path -> path(path).close(path.paint(), "/>");
            case Shape.Circle(Point centre, double radius, Paint paint) ->
                open("circle")
                        .set("cx", centre.x())
                        .set("cy", centre.y())
                        .set("r", radius)
                        .close(paint, "/>");
            case Shape.Label label -> {
                open("text")
                        .set("x", label.place().x())
                        .set("y", label.place().y() + Shape.Label.HALF_DIGIT * label.fontSize());
                set("font-size", label.fontSize()).set("font-weight", label.bold() ? "bold" : null);
                set("text-anchor", label.starts() ? "start" : null);
                close(label.paint(), ">" + TextMetrics.escape(label.text()) + "</text>");
            }
        }
    }

    private SvgWriter path(Shape.Path path) {
        String data = path.points().stream()
                .map(point -> number(point.x()) + " " + number(point.y()))
                .collect(Collectors.joining("L", "M", path.closed() ? "Z" : ""));
        return open("path").set("d", data);
    }

    private SvgWriter open(String element) {
        out.append('<').append(element);
        return this;
    }

    private void close(Paint paint, String ending) {
        set("fill", paint.fill()).set("fill-opacity", paint.opacity() < 1 ? number(paint.opacity()) : null);
        set("stroke", paint.stroke()).set("stroke-width", paint.stroke() == null ? null : number(paint.width()));
        String dash = paint.dash().stream().map(SvgWriter::number).collect(Collectors.joining(" "));
        set("stroke-dasharray", dash.isEmpty() ? null : dash)
                .set("class", paint.role())
                .set("data-cell", paint.cell());
        out.append(ending).append('\n');
    }

    private SvgWriter set(String attribute, double value) {
        return set(attribute, number(value));
    }

    private SvgWriter set(String attribute, @Nullable String value) {
        if (value != null) {
            out.append(' ')
                    .append(attribute)
                    .append("=\"")
                    .append(TextMetrics.escape(value))
                    .append('"');
        }
        return this;
    }

    private static String number(double value) {
        return BigDecimal.valueOf(Math.round(value * 10), 1)
                .stripTrailingZeros()
                .toPlainString();
    }
}
