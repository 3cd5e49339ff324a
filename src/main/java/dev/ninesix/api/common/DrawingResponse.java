package dev.ninesix.api.common;

import dev.ninesix.model.Board;
import dev.ninesix.model.Puzzle;
import dev.ninesix.render.Drawing;
import dev.ninesix.render.Paint;
import dev.ninesix.render.Picture;
import dev.ninesix.render.Shape;
import dev.ninesix.render.Theme;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@Schema(
        name = "Drawing",
        description =
                "A puzzle's grid and clues, without its givens. The unit is a cell's width, and y grows downward.")
public record DrawingResponse(
        double width,
        double height,

        @Schema(description = "The colour to paint under it all.")
        String background,

        @Schema(description = "A sentence a rule, calling each clue by its look in this theme.")
        List<String> rules,

        @Schema(description = "In index order.") List<DrawnCell> cells,

        @Schema(description = "In painting order. Ends and joins of lines are round.")
        List<DrawnShape> shapes) {

    public static DrawingResponse of(Puzzle puzzle, Theme theme) {
        Board none = Board.empty(puzzle.cellCount());
        Picture picture = Picture.plain(puzzle.withGivens(none), none, theme, false);
        Drawing drawing = picture.draw();
        return new DrawingResponse(
                at(drawing.corner().x() + Drawing.MARGIN),
                at(drawing.corner().y() + Drawing.MARGIN),
                drawing.paper(),
                picture.rules(),
                drawing.cells().stream()
                        .map(cell -> new DrawnCell(
                                Objects.requireNonNull(cell.paint().cell()),
                                at(cell.middle().x()),
                                at(cell.middle().y()),
                                points(cell)))
                        .toList(),
                drawing.visible().stream().map(DrawnShape::of).toList());
    }

    @RegisterForReflection
    @Schema(description = "Where a cell is: its centre, and its outline for telling a tap.")
    public record DrawnCell(String cell, double x, double y, List<List<Double>> outline) {}

    @RegisterForReflection
    @Schema(
            description =
                    "A `path` has `points`, `closed` and `dash`. A `circle` has `x`, `y` and `radius`. A `text` has `x`, `y`, `text`, `fontSize` and `anchor`. There will never be another shape.")
    public record DrawnShape(
            String shape,

            @Nullable List<List<Double>> points,
            @Nullable Boolean closed,

            @Schema(description = "The lengths of a dash and a gap.") @Nullable
            List<Double> dash,

            @Nullable Double x,

            @Schema(description = "Of a text, level with the middle of its digits.") @Nullable
            Double y,

            @Nullable Double radius,
            @Nullable String text,
            @Nullable Double fontSize,

            @Schema(description = "Which part of a text stands at `x`: its `start` or its `middle`.") @Nullable
            String anchor,

            @Nullable String fill,
            @Nullable String stroke,
            @Nullable Double strokeWidth,

            @Schema(description = "The index of the constraint that it draws.") @Nullable
            Integer constraint) {

        static DrawnShape of(Shape shape) {
            Paint paint = shape.paint();
            Double width = paint.stroke() == null ? null : length(paint.width());
            List<Double> dash = paint.dash().isEmpty()
                    ? null
                    : paint.dash().stream().map(DrawingResponse::length).toList();
            return switch (shape) {
                case Shape.Path path ->
                    new DrawnShape(
                            "path",
                            DrawingResponse.points(path),
                            path.closed(),
                            dash,
                            null,
                            null,
                            null,
                            null,
                            null,
                            null,
                            paint.fill(),
                            paint.stroke(),
                            width,
                            paint.constraint());
                case Shape.Circle circle ->
                    new DrawnShape(
                            "circle",
                            null,
                            null,
                            null,
                            at(circle.centre().x()),
                            at(circle.centre().y()),
                            length(circle.radius()),
                            null,
                            null,
                            null,
                            paint.fill(),
                            paint.stroke(),
                            width,
                            paint.constraint());
                case Shape.Label label ->
                    new DrawnShape(
                            "text",
                            null,
                            null,
                            null,
                            at(label.place().x()),
                            at(label.place().y()),
                            null,
                            label.text(),
                            length(label.fontSize()),
                            label.starts() ? "start" : "middle",
                            paint.fill(),
                            null,
                            null,
                            paint.constraint());
            };
        }
    }

    private static List<List<Double>> points(Shape.Path path) {
        return path.points().stream()
                .map(point -> List.of(at(point.x()), at(point.y())))
                .toList();
    }

    private static double at(double coordinate) {
        return length(coordinate + Drawing.MARGIN);
    }

    private static double length(double length) {
        return Math.round(length / Drawing.CELL * 1000) / 1000.0;
    }
}
