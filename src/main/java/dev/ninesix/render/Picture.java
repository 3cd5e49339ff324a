package dev.ninesix.render;

import dev.ninesix.model.Board;
import dev.ninesix.model.Cell;
import dev.ninesix.model.HexBoard;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SquareGrid;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle and what to show on it.
 *
 * @param entries a player's digits or the solution, laid over the givens
 * @param blamed the cells to mark as in conflict
 */
public record Picture(Puzzle puzzle, Board entries, List<Cell> blamed, Style style) {
    private static final int MARGIN = 12;
    private static final int NARROWEST_CAPTION = 360;

    /**
     * How the picture looks.
     *
     * @param pool whether a Shestoku's numbers are listed under it
     * @param rules whether a caption states the rules that the drawing does not
     * @param heading a line of text above the board
     */
    public record Style(
            Theme theme,
            boolean pool,
            boolean rules,
            @Nullable String heading) {}

    public String toSvg() {
        Svg body = new Svg();
        Cells cells = new Cells(puzzle, entries.over(puzzle.givens()), Set.copyOf(blamed), style.theme());
        Point board = switch (puzzle.geometry()) {
            case SquareGrid grid -> new SudokuDrawing(body, grid, cells).draw();
            case HexBoard hexes -> new ShestokuDrawing(body, hexes, cells).draw(style.pool());
        };
        List<String> caption = style.rules() ? Caption.of(puzzle, style.theme()) : List.of();
        double width = caption.isEmpty() ? board.x() : Math.max(board.x(), NARROWEST_CAPTION);

        Svg page = new Svg();
        double top =
                style.heading() == null ? 0 : paragraphs(page, List.of(style.heading()), 0, width, 20) + MARGIN / 2.0;
        page.place(body, new Point((width - board.x()) / 2, top));
        double bottom = top + board.y();
        if (!caption.isEmpty()) {
            bottom = paragraphs(page, caption, bottom + MARGIN, width, Math.max(15, Math.min(22, width / 36)));
        }
        return page.document(
                new Point(width, bottom), MARGIN, style.heading() == null ? description() : style.heading());
    }

    /** Sets the texts from {@code top} down, and returns where they end. */
    private double paragraphs(Svg page, List<String> texts, double top, double width, double fontSize) {
        double lineHeight = fontSize * 1.35;
        double y = top;
        for (String text : texts) {
            for (String line : Text.wrap(text, width / fontSize)) {
                page.text(
                                new Point(0, y + lineHeight / 2),
                                line,
                                fontSize,
                                style.theme().ink())
                        .set("text-anchor", "start");
                y += lineHeight;
            }
        }
        return y;
    }

    private String description() {
        return puzzle.geometry() instanceof SquareGrid
                ? puzzle.size() + "x" + puzzle.size() + " " + puzzle.type().slug() + " sudoku"
                : "Shestoku of " + puzzle.size() + " hexagons";
    }
}
