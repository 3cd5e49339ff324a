package dev.ninesix.api.common;

import dev.ninesix.model.Board;
import dev.ninesix.model.Puzzle;
import dev.ninesix.render.Drawing;
import dev.ninesix.render.Picture;
import dev.ninesix.render.Shape;
import dev.ninesix.render.Theme;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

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
        Iterator<String> descriptions =
                Picture.plain(puzzle, none, theme, false).descriptions().iterator();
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
                                points(cell),
                                descriptions.next()))
                        .toList(),
                drawing.visible().stream().map(DrawnShape::of).toList());
    }

    @Schema(description = "Where a cell is: its centre, and its outline for telling a tap.")
    public record DrawnCell(
            String cell,
            double x,
            double y,
            List<List<Double>> outline,

            @Schema(description = "For a screen reader: its name, its given, its clues and a hexagon's neighbours.")
            String description) {}

    static List<List<Double>> points(Shape.Path path) {
        return path.points().stream()
                .map(point -> List.of(at(point.x()), at(point.y())))
                .toList();
    }

    static double at(double coordinate) {
        return length(coordinate + Drawing.MARGIN);
    }

    static double length(double length) {
        return Math.round(length / Drawing.CELL * 1000) / 1000.0;
    }
}
