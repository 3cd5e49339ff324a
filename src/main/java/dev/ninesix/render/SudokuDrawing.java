package dev.ninesix.render;

import dev.ninesix.model.Cell;
import dev.ninesix.model.House;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.kind.Kind;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Paints a sudoku: its grid, the figures of its clues, and its digits. */
final class SudokuDrawing {
    private static final int SIDE = Squares.SIDE;
    private static final double BORDER = 3.4;

    private final SquareGrid grid;
    private final Cells cells;
    private final Sheet sheet;
    private final Theme theme;
    private final Look look;
    private final Squares squares;

    SudokuDrawing(SquareGrid grid, Cells cells, Look look) {
        this.grid = grid;
        this.cells = cells;
        this.sheet = cells.sheet();
        this.theme = cells.theme();
        this.look = look;
        this.squares = new Squares(grid);
    }

    void draw() {
        double fontSize =
                grid.size() > 9 ? 29 : look.all(Figure.Outline.class).anyMatch(Figure.Outline::dashed) ? 32 : 36;
        rulings();
        figures().forEach(cell -> cells.halo(cell, squares.centre(cell), fontSize));
        grid.cells().forEach(cell -> cells.number(cell, squares.centre(cell), squares.square(cell), fontSize));
        grid.cells().forEach(cell -> cells.notes(cell, squares.centre(cell), grid.boxWidth()));
    }

    /** Returns the cells whose digit a line would strike out. */
    private Set<Cell> figures() {
        Shading shading = new Shading(sheet, squares, theme, look);
        Strokes strokes = new Strokes(sheet, squares, theme, look);
        Outlines outlines = new Outlines(sheet, squares, theme, look);
        Signs signs = new Signs(sheet, squares, theme);
        boolean shadesNeedOutlines = look.anyBadges || shadesRunTogether();
        Set<Cell> struck = new TreeSet<>();
        for (Look.Part part : look.parts.stream()
                .sorted(Comparator.comparing(SudokuDrawing::stroke).thenComparing(SudokuDrawing::isNested))
                .toList()) {
            Kind kind = part.kind();
            sheet.turnTo(part.constraint());
            switch (part.figure()) {
                case Figure.Shade shade -> {
                    shading.shade(kind, shade.cells());
                    if (shadesNeedOutlines) {
                        outlines.dotted(kind, shade.cells());
                    }
                }
                case Figure.Tint tint -> shading.tint(kind, tint.cells());
                case Figure.Badges badges -> shading.badges(kind, badges);
                case Figure.Border border -> {
                    border(border.cells(), Paint.stroke(theme.ink(), BORDER).as(kind));
                    outlines.label(border.cells(), "");
                }
                case Figure.Outline outline -> outlines.draw(kind, outline);
                case Figure.Line line -> {
                    strokes.draw(kind, line);
                    struck.addAll(strokes.struckOut(line));
                    if (!look.letter(kind).isEmpty()) {
                        outlines.tag(part, line.cells().getLast(), "(" + look.letter(kind) + ")");
                    }
                }
                case Figure.Knot knot -> strokes.knot(kind, knot.cell());
                case Figure.Tag tag -> outlines.tag(part, tag.cell(), tag.text());
                case Figure.Corner corner -> signs.add(part, corner);
                case Figure.Note unused -> {}
                case Figure.OnEdge mark -> signs.add(part, mark);
                case Figure.Outside clue -> signs.add(part, clue, look.letter(kind));
            }
        }
        outlines.writeLabels();
        signs.draw();
        sheet.turnTo(null);
        return struck;
    }

    /** Wide lines go under narrow ones. */
    private static Figure.Stroke stroke(Look.Part part) {
        return part.figure() instanceof Figure.Line line ? line.stroke() : Figure.Stroke.WIDE;
    }

    /** Those that are dashed go outermost, since their labels sit on them. */
    private static boolean isNested(Look.Part part) {
        return !(part.figure() instanceof Figure.Outline outline && outline.dashed());
    }

    private boolean shadesRunTogether() {
        List<List<Cell>> shades =
                look.all(Figure.Shade.class).map(Figure.Shade::cells).toList();
        List<List<Cell>> pieces =
                squares.pieces(shades.stream().flatMap(List::stream).toList());
        return pieces.size() != shades.size()
                || !shades.stream()
                        .allMatch(
                                shade -> pieces.contains(shade.stream().sorted().toList()));
    }

    private void rulings() {
        int length = grid.size() * SIDE;
        Paint hairline = Paint.stroke(theme.hairline(), 1);
        for (int at = SIDE; at < length; at += SIDE) {
            sheet.add(Sheet.Layer.GRID, Shape.line(List.of(new Point(at, 0), new Point(at, length)), hairline));
            sheet.add(Sheet.Layer.GRID, Shape.line(List.of(new Point(0, at), new Point(length, at)), hairline));
        }
        for (House house : grid.houses(cells.puzzle())) {
            if (house.sort() == House.Sort.BOX) {
                border(house.cells(), Paint.stroke(theme.ink(), 2.6).as("box", null));
            }
        }
        border(grid.cells(), Paint.stroke(theme.ink(), BORDER));
        sheet.reach(new Point(length, length));
    }

    private void border(List<Cell> inside, Paint paint) {
        squares.outline(inside, 0).forEach(loop -> sheet.add(Sheet.Layer.GRID, new Shape.Path(loop, true, paint)));
    }
}
