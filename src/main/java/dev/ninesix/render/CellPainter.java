package dev.ninesix.render;

import dev.ninesix.model.Board;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Family;
import dev.ninesix.model.Puzzle;
import java.util.List;
import java.util.Set;

/** Draws what squares and hexagons have in common: their numbers, and the marks on those in conflict. */
record CellPainter(
        Puzzle puzzle, Board board, List<List<Integer>> notes, Set<Cell> blamed, Theme theme, Canvas canvas) {
    private static final String CONFLICT_TINT = "#f01428";

    /** Keeps notes clear of a cage's sum and of a hexagon's name. */
    private static final double NOTES_DROP = 4;

    /** Clears a thin line from around a number that it would strike out. */
    void halo(Cell cell, Point centre, double fontSize) {
        if (board.isFilled(cell)) {
            double width = TextMetrics.width(String.valueOf(board.get(cell)), fontSize) + 4;
            canvas.add(Canvas.Layer.MARK, Shape.box(centre, width, fontSize * 0.86, 8, Paint.fill(Theme.PAPER)));
        }
    }

    /** A number in conflict is underlined as well as red, for print and for those who cannot see red. */
    void number(Cell cell, Point centre, List<Point> outline, double fontSize) {
        // Clear, yet filled, so that a browser tells when it is tapped.
        canvas.add(
                Canvas.Layer.TARGET,
                new Shape.Path(
                        outline,
                        true,
                        Paint.fill(Theme.PAPER, 0)
                                .as(Drawing.TARGET, puzzle.geometry().name(cell))));
        if (!board.isFilled(cell)) {
            return;
        }
        String number = String.valueOf(board.get(cell));
        String name = puzzle.geometry().name(cell);
        boolean given = board.get(cell) == puzzle.givens().get(cell);
        Paint paint = Paint.fill(blamed.contains(cell) ? theme.conflict() : given ? theme.ink() : theme.entry());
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

    /** A sudoku's notes have a place each, as on a keypad. A Shestoku's follow each other, and nine is all that fit. */
    void notes(Cell cell, Point centre, int perRow) {
        List<Integer> noted = notes.isEmpty() || board.isFilled(cell)
                ? List.of()
                : notes.get(cell.index()).stream().sorted().toList();
        boolean keypad = puzzle.geometry().family() == Family.SUDOKU;
        int places = keypad ? puzzle.size() : perRow * perRow;
        double pitch = (keypad ? 39.0 : 45.0) / perRow;
        for (int i = 0; i < Math.min(noted.size(), places); i++) {
            int place = keypad ? noted.get(i) - 1 : i;
            int row = place / perRow;
            int rows = places / perRow;
            String text = i == places - 1 && noted.size() > places
                    ? "…"
                    : noted.get(i).toString();
            canvas.add(
                    Canvas.Layer.DIGIT,
                    new Shape.Label(
                            centre.plus(
                                    (place % perRow - (perRow - 1) / 2.0) * pitch,
                                    (row - (rows - 1) / 2.0) * pitch + NOTES_DROP),
                            text,
                            TextMetrics.fitted(text, pitch - 1, pitch - 3),
                            Paint.fill(theme.entry())
                                    .as("note", puzzle.geometry().name(cell))));
        }
    }
}
