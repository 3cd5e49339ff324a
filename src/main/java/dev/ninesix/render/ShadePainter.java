package dev.ninesix.render;

import dev.ninesix.model.Cell;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.kind.Kind;
import java.util.List;

/** The figures that colour cells. */
record ShadePainter(Canvas canvas, SquareLayout squares, Theme theme, FigureSet figures) {
    private static final int SIDE = SquareLayout.SIDE;

    /** In print, grey beside badges would read as one of them, so the cells keep only their outline. */
    void shade(Kind kind, List<Cell> cells) {
        if (theme != Theme.PRINT || !figures.anyBadges) {
            fill(Canvas.Layer.SHADE, cells, theme.area(kind.colour(), "#e4e4e4").as(kind));
        }
    }

    void tint(Kind kind, List<Cell> cells) {
        // Over a shade it leaves a rim, so that both show.
        double side = figures.anyShade ? SIDE * 0.8 : SIDE;
        if (theme != Theme.PRINT) {
            squares.centres(cells)
                    .forEach(centre -> canvas.add(
                            Canvas.Layer.TINT,
                            Shape.box(
                                    centre,
                                    side,
                                    side,
                                    0,
                                    theme.area(kind.colour(), theme.paper).as(kind))));
        }
    }

    /** Colour fills the cell when nothing else does; otherwise a badge is a square or a disc, as setters draw them. */
    void badges(Kind kind, Figure.Badges badges) {
        if (isLeftOut(badges, figures, theme)) {
            return;
        }
        if (figures.badgesEverywhere
                && !theme.isStrong()
                && !figures.anyShade
                && !figures.anyWideLine
                && (theme == Theme.PRINT || !figures.anyTint)) {
            fill(
                    Canvas.Layer.BADGE,
                    badges.cells(),
                    theme.area(kind.colour(), "#e0e0e0").as(kind));
            return;
        }
        String edge = theme.isStrong() ? theme.thickLine(kind.colour(), theme.ink) : theme.paper;
        Paint paint = theme.area(kind.colour(), "#cfcfcf")
                .edged(edge, theme.isStrong() ? 2.4 : 1.5)
                .as(kind);
        for (Point centre : squares.centres(badges.cells())) {
            canvas.add(
                    Canvas.Layer.BADGE,
                    badges.round()
                            ? new Shape.Circle(centre, SIDE * 0.42, paint)
                            : Shape.box(centre, SIDE * 0.78, SIDE * 0.78, 0, paint));
        }
    }

    static boolean isLeftOut(Figure.Badges badges, FigureSet figures, Theme theme) {
        return badges.round() && theme == Theme.PRINT && figures.badgesEverywhere;
    }

    private void fill(Canvas.Layer layer, List<Cell> cells, Paint paint) {
        cells.forEach(cell -> canvas.add(layer, new Shape.Path(squares.square(cell), true, paint)));
    }
}
