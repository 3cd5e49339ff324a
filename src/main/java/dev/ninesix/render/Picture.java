package dev.ninesix.render;

import dev.ninesix.model.Board;
import dev.ninesix.model.Cell;
import dev.ninesix.model.HexBoard;
import dev.ninesix.model.Phrases;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.constraint.Connector;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle and what to show on it.
 *
 * @param entries a player's digits or the solution, laid over the givens
 * @param blamed the cells to mark as in conflict
 */
public record Picture(Puzzle puzzle, Board entries, List<Cell> blamed, Style style) {
    private static final int GAP = 12;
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
        return Svg.write(draw());
    }

    public Drawing draw() {
        Cells cells = new Cells(puzzle, entries.over(puzzle.givens()), Set.copyOf(blamed), style.theme(), new Sheet());
        return switch (puzzle.geometry()) {
            case SquareGrid grid -> {
                Look look = new Look(puzzle, style.theme());
                new SudokuDrawing(grid, cells, look).draw();
                String title =
                        grid.size() + "x" + grid.size() + " " + puzzle.type().slug() + " sudoku";
                yield page(title, cells.sheet(), Caption.of(puzzle, look, style.theme()));
            }
            case HexBoard hexes -> {
                new ShestokuDrawing(hexes, cells).draw(style.pool());
                String rule = Phrases.sentence(Connector.KIND.wording().help());
                yield page("Shestoku of " + hexes.size() + " hexagons", cells.sheet(), List.of(rule));
            }
        };
    }

    private Drawing page(String title, Sheet board, List<String> rules) {
        boolean captioned = style.rules() && !rules.isEmpty();
        double width = Math.max(board.size().x(), captioned ? NARROWEST_CAPTION : 0);
        List<Shape> shapes = new ArrayList<>();
        double top =
                style.heading() == null ? 0 : paragraphs(shapes, List.of(style.heading()), 0, width, 20) + GAP / 2.0;
        shapes.addAll(board.placedAt(new Point((width - board.size().x()) / 2, top)));
        double bottom = top + board.size().y();
        if (captioned) {
            bottom = paragraphs(shapes, rules, bottom + GAP, width, Math.clamp(width / 36, 15, 22));
        }
        return new Drawing(Objects.requireNonNullElse(style.heading(), title), new Point(width, bottom), shapes);
    }

    /** Sets the texts from {@code top} down, and returns where they end. */
    private double paragraphs(List<Shape> shapes, List<String> texts, double top, double width, double fontSize) {
        double lineHeight = fontSize * 1.35;
        double y = top;
        for (String text : texts) {
            for (String line : Text.wrap(text, width / fontSize)) {
                shapes.add(new Shape.Label(
                        new Point(0, y + lineHeight / 2),
                        line,
                        fontSize,
                        false,
                        true,
                        Paint.fill(style.theme().ink())));
                y += lineHeight;
            }
        }
        return y;
    }
}
