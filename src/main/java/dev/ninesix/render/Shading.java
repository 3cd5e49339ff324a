package dev.ninesix.render;

import dev.ninesix.model.Cell;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.kind.Kind;
import java.util.List;

/** The figures that colour cells. */
record Shading(Sheet sheet, Squares squares, Theme theme, Look look) {
    private static final int SIDE = Squares.SIDE;

    /** In print, grey beside badges would read as one of them, so the cells keep only their outline. */
    void shade(Kind kind, List<Cell> cells) {
        if (theme != Theme.PRINT || !look.anyBadges) {
            fill(
                    Sheet.Layer.SHADE,
                    cells,
                    Paint.fill(theme.clue(kind, "#e4e4e4")).as(kind));
        }
    }

    void tint(Kind kind, List<Cell> cells) {
        // Over a shade it leaves a rim, so that both show.
        double side = look.anyShade ? SIDE * 0.8 : SIDE;
        if (theme != Theme.PRINT) {
            squares.centres(cells)
                    .forEach(centre -> sheet.add(
                            Sheet.Layer.TINT,
                            Shape.box(
                                    centre,
                                    side,
                                    side,
                                    0,
                                    Paint.fill(kind.colour()).as(kind))));
        }
    }

    /** Colour fills the cell when nothing else does; otherwise a badge is a square or a disc, as setters draw them. */
    void badges(Kind kind, Figure.Badges badges) {
        if (isLeftOut(badges, look, theme)) {
            return;
        }
        if (look.badgesEverywhere && !look.anyShade && !look.anyWideLine && (theme == Theme.PRINT || !look.anyTint)) {
            fill(
                    Sheet.Layer.BADGE,
                    badges.cells(),
                    Paint.fill(theme.clue(kind, "#e0e0e0")).as(kind));
            return;
        }
        Paint paint =
                Paint.fill(theme.clue(kind, "#cfcfcf")).edged(Theme.PAPER, 1.5).as(kind);
        for (Point centre : squares.centres(badges.cells())) {
            sheet.add(
                    Sheet.Layer.BADGE,
                    badges.round()
                            ? new Shape.Circle(centre, SIDE * 0.42, paint)
                            : Shape.box(centre, SIDE * 0.78, SIDE * 0.78, 0, paint));
        }
    }

    static boolean isLeftOut(Figure.Badges badges, Look look, Theme theme) {
        return badges.round() && theme == Theme.PRINT && look.badgesEverywhere;
    }

    private void fill(Sheet.Layer layer, List<Cell> cells, Paint paint) {
        cells.forEach(cell -> sheet.add(layer, new Shape.Path(squares.square(cell), true, paint)));
    }
}
