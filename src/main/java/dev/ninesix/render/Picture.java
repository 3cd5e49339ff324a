package dev.ninesix.render;

import dev.ninesix.language.Language;
import dev.ninesix.model.Board;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Family;
import dev.ninesix.model.HexBoard;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.constraint.Connector;
import dev.ninesix.model.message.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle and what to show on it.
 *
 * @param entries a player's digits or the solution, laid over the givens
 * @param notes for each cell, or none at all
 * @param blamed the cells to mark as in conflict
 */
public record Picture(Puzzle puzzle, Board entries, List<List<Integer>> notes, List<Cell> blamed, Style style) {
    private static final int GAP = 12;
    private static final int NARROWEST_CAPTION = 360;

    /**
     * How the picture looks.
     *
     * @param pool whether a Shestoku's numbers are listed under it
     * @param rules whether a caption states the rules that the drawing does not
     * @param heading a line of text above the board
     * @param labels whether a Shestoku's hexagons show their names
     */
    public record Style(
            Theme theme,
            boolean pool,
            boolean rules,
            @Nullable String heading,
            boolean labels) {}

    /** The board alone, with these digits on it. */
    public static Picture plain(Puzzle puzzle, Board entries, Theme theme, boolean pool) {
        return new Picture(puzzle, entries, List.of(), List.of(), new Style(theme, pool, false, null, false));
    }

    /** Every rule, a sentence each. */
    public List<String> rules() {
        return rules(puzzle.size());
    }

    /** The same, with the numbers that the rules have on a grid of another size. */
    public List<String> rules(int size) {
        String basic = Language.ENGLISH.sentence(puzzle.geometry().family().rule(Term.number(size)));
        return Stream.concat(Stream.of(basic), variantRules(size).stream()).toList();
    }

    /** The rules beyond the one that every puzzle of its family has. */
    public List<String> variantRules() {
        return variantRules(puzzle.size());
    }

    private List<String> variantRules(int size) {
        return puzzle.geometry().family() == Family.SHESTOKU
                ? List.of(Language.ENGLISH.sentence(Connector.KIND.help()))
                : Caption.of(puzzle, new FigureSet(puzzle, style.theme()), style.theme(), size, true).stream()
                        .distinct()
                        .toList();
    }

    /** What a screen reader says of each cell, in index order. */
    public List<String> descriptions() {
        return CellDescriber.of(this).stream().map(Language.ENGLISH::paragraph).toList();
    }

    public String toSvg() {
        return SvgWriter.write(draw(), style.rules() ? String.join(" ", rules()) : "", descriptions());
    }

    public Drawing draw() {
        CellPainter cells = new CellPainter(
                puzzle, entries.over(puzzle.givens()), notes, Set.copyOf(blamed), style.theme(), new Canvas());
        return switch (puzzle.geometry()) {
            case SquareGrid grid -> {
                FigureSet figures = new FigureSet(puzzle, style.theme());
                new SudokuPainter(grid, cells, figures).draw();
                Term title = Term.name(
                        "picture.sudoku",
                        Term.number(grid.size()),
                        Term.symbol(puzzle.type().slug()));
                yield page(title, cells.canvas(), Caption.of(puzzle, figures, style.theme(), grid.size(), false));
            }
            case HexBoard hexes -> {
                new ShestokuPainter(hexes, cells, style.pool()).draw(style.labels());
                yield page(Term.name("picture.shestoku", Term.number(hexes.size())), cells.canvas(), variantRules());
            }
        };
    }

    private Drawing page(Term title, Canvas board, List<String> rules) {
        boolean captioned = style.rules() && !rules.isEmpty();
        double width = Math.max(board.size().x(), captioned ? NARROWEST_CAPTION : 0);
        List<Shape> shapes = new ArrayList<>();
        double top =
                style.heading() == null ? 0 : paragraphs(shapes, List.of(style.heading()), 0, width, 20) + GAP / 2.0;
        shapes.addAll(board.placedAt(new Point((width - board.size().x()) / 2, top)));
        double bottom = top + board.size().y();
        if (captioned) {
            bottom = paragraphs(shapes, rules, bottom + GAP, width, Math.clamp(width / 32, 15, 24));
        }
        return new Drawing(
                Objects.requireNonNullElse(style.heading(), Language.ENGLISH.title(title)),
                new Point(width, bottom),
                style.theme().paper,
                shapes);
    }

    /** Sets the texts from {@code top} down, and returns where they end. */
    private double paragraphs(List<Shape> shapes, List<String> texts, double top, double width, double fontSize) {
        double lineHeight = fontSize * 1.35;
        double y = top;
        for (String text : texts) {
            for (String line : TextMetrics.wrap(text, width / fontSize)) {
                shapes.add(new Shape.Label(
                        new Point(0, y + lineHeight / 2), line, fontSize, false, true, Paint.fill(style.theme().ink)));
                y += lineHeight;
            }
        }
        return y;
    }
}
