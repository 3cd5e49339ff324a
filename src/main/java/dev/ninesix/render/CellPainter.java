package dev.ninesix.render;

import dev.ninesix.model.Board;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Puzzle;
import java.util.List;
import java.util.Set;

/** Draws what squares and hexagons have in common: their numbers, and the marks on those in conflict. */
record CellPainter(
        Puzzle puzzle, Board board, List<List<Integer>> notes, Set<Cell> blamed, Theme theme, Canvas canvas) {
    private static final String CONFLICT_TINT = "#f01428";

    /** Clears a thin line from around a number that it would strike out. */
    void halo(Cell cell, Point centre, double fontSize) {
        if (board.isFilled(cell)) {
            patch(centre, String.valueOf(board.get(cell)), fontSize, 4, 8);
        }
    }

    /** Paper behind some digits, which is wider than they are by the margin. */
    void patch(Point centre, String digits, double fontSize, double margin, double radius) {
        double width = TextMetrics.width(digits, fontSize) + margin;
        canvas.add(Canvas.Layer.PATCH, Shape.box(centre, width, fontSize * 0.86, radius, Paint.fill(theme.paper)));
    }

    /** A number in conflict is underlined as well as red, for print and for those who cannot see red. */
    void number(Cell cell, Point centre, List<Point> outline, double fontSize) {
        String name = puzzle.geometry().name(cell);
        // Clear, yet filled, so that a browser tells when it is tapped.
        Paint clear = Paint.fill(theme.paper, 0).as(Drawing.TARGET, name);
        canvas.add(Canvas.Layer.TARGET, new Shape.Path(outline, true, clear));
        if (!board.isFilled(cell)) {
            return;
        }
        String number = String.valueOf(board.get(cell));
        boolean given = board.get(cell) == puzzle.givens().get(cell);
        Paint paint = Paint.fill(blamed.contains(cell) ? theme.conflict : given ? theme.ink : theme.entry);
        canvas.add(
                Canvas.Layer.DIGIT,
                new Shape.Label(centre, number, fontSize, given, false, paint.as(given ? "given" : "entry", name)));
        if (blamed.contains(cell)) {
            double width = TextMetrics.width(number, fontSize) + 0.2 * fontSize;
            canvas.add(
                    Canvas.Layer.DIGIT,
                    Shape.box(centre.plus(0, fontSize * 0.53), width, 3.5, 0, paint.as("conflict", name)));
            if (theme != Theme.PRINT) {
                canvas.add(Canvas.Layer.BLAME, new Shape.Path(outline, true, Paint.fill(CONFLICT_TINT, 0.2)));
            }
        }
    }
}
