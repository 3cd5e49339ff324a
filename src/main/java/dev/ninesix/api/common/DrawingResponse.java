package dev.ninesix.api.common;

import dev.ninesix.language.Language;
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

@Schema(name = "Drawing")
public record DrawingResponse(
        double width,
        double height,
        String background,
        List<String> rules,
        List<DrawnCell> cells,
        List<DrawnShape> shapes) {
    public static DrawingResponse of(Puzzle puzzle, Theme theme, Language language) {
        Board none = Board.empty(puzzle.cellCount());
        Picture picture = Picture.plain(puzzle.withGivens(none), none, theme, false, language);
        Drawing drawing = picture.draw();
        Iterator<String> descriptions = Picture.plain(puzzle, none, theme, false, language)
                .descriptions()
                .iterator();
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

    public record DrawnCell(String cell, double x, double y, List<List<Double>> outline, String description) {}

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
