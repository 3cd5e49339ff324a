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
import java.util.stream.Collectors;

/** Paints a sudoku: its grid, the figures of its clues, and its digits. */
final class SudokuPainter {
    private static final int SIDE = SquareLayout.SIDE;
    private static final double BORDER = 3.4;

    private final SquareGrid grid;
    private final CellPainter cells;
    private final Canvas canvas;
    private final Theme theme;
    private final FigureSet figures;
    private final SquareLayout squares;

    SudokuPainter(SquareGrid grid, CellPainter cells, FigureSet figures) {
        this.grid = grid;
        this.cells = cells;
        this.canvas = cells.canvas();
        this.theme = cells.theme();
        this.figures = figures;
        this.squares = new SquareLayout(grid);
    }

    void draw() {
        double fontSize =
                grid.size() > 9 ? 29 : figures.all(Figure.Outline.class).anyMatch(Figure.Outline::dashed) ? 32 : 36;
        rulings();
        figures().forEach(cell -> cells.halo(cell, squares.centre(cell), fontSize));
        grid.cells().forEach(cell -> cells.number(cell, squares.centre(cell), squares.square(cell), fontSize));
        Set<Cell> lined = figures.all(Figure.Line.class)
                .filter(line -> LinePainter.strikesOut(line, theme))
                .flatMap(line -> line.cells().stream())
                .collect(Collectors.toSet());
        NotePainter.draw(cells, squares.centres(grid.cells()), grid.boxWidth(), lined);
    }

    /** Returns the cells whose digit a line would strike out. */
    private Set<Cell> figures() {
        ShadePainter shading = new ShadePainter(canvas, squares, theme, figures);
        LinePainter strokes = new LinePainter(canvas, squares, theme, figures);
        OutlinePainter outlines = new OutlinePainter(canvas, squares, theme, figures);
        SignPainter signs = new SignPainter(canvas, squares, theme);
        boolean shadesNeedOutlines = figures.anyBadges || theme.isStrong() || shadesRunTogether();
        Set<Cell> struck = new TreeSet<>();
        for (FigureSet.Part part : figures.parts.stream()
                .sorted(Comparator.comparing(SudokuPainter::stroke).thenComparing(SudokuPainter::isNested))
                .toList()) {
            Kind kind = part.kind();
            canvas.attributeTo(part.constraint());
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
                    border(border.cells(), Paint.stroke(theme.ink, BORDER).as(kind));
                    outlines.label(border.cells(), "");
                }
                case Figure.Outline outline -> outlines.draw(kind, outline);
                case Figure.Line line -> {
                    strokes.draw(kind, line);
                    struck.addAll(strokes.struckOut(line));
                    if (!figures.letter(kind).isEmpty()) {
                        outlines.tag(part, line.cells().getLast(), "(" + figures.letter(kind) + ")");
                    }
                }
                case Figure.Knot knot -> strokes.knot(kind, knot.cell());
                case Figure.Tag tag -> outlines.tag(part, tag.cell(), tag.text());
                case Figure.Corner corner -> signs.add(part, corner);
                case Figure.Note unused -> {}
                case Figure.OnEdge mark -> signs.add(part, mark);
                case Figure.Outside clue -> signs.add(part, clue, figures.letter(kind));
            }
        }
        signs.draw();
        outlines.writeLabels();
        canvas.attributeTo(null);
        return struck;
    }

    /** Wide lines go under narrow ones, and a knot over its line. */
    private static Figure.Stroke stroke(FigureSet.Part part) {
        return part.figure() instanceof Figure.Line line
                ? line.stroke()
                : part.figure() instanceof Figure.Knot ? Figure.Stroke.THIN : Figure.Stroke.WIDE;
    }

    /** Those that are dashed go outermost, since their labels sit on them. */
    private static boolean isNested(FigureSet.Part part) {
        return !(part.figure() instanceof Figure.Outline outline && outline.dashed());
    }

    private boolean shadesRunTogether() {
        List<List<Cell>> shades =
                figures.all(Figure.Shade.class).map(Figure.Shade::cells).toList();
        List<List<Cell>> pieces =
                squares.pieces(shades.stream().flatMap(List::stream).toList());
        return pieces.size() != shades.size()
                || !shades.stream()
                        .allMatch(
                                shade -> pieces.contains(shade.stream().sorted().toList()));
    }

    private void rulings() {
        int length = grid.size() * SIDE;
        Paint hairline = Paint.stroke(theme.hairline, 1);
        for (int at = SIDE; at < length; at += SIDE) {
            canvas.add(Canvas.Layer.GRID, Shape.line(List.of(new Point(at, 0), new Point(at, length)), hairline));
            canvas.add(Canvas.Layer.GRID, Shape.line(List.of(new Point(0, at), new Point(length, at)), hairline));
        }
        for (House house : grid.houses(cells.puzzle())) {
            if (house.sort() == House.Sort.BOX) {
                border(house.cells(), Paint.stroke(theme.ink, 2.6).as("box", null));
            }
        }
        border(grid.cells(), Paint.stroke(theme.ink, BORDER));
        canvas.reach(new Point(length, length));
    }

    private void border(List<Cell> inside, Paint paint) {
        squares.outline(inside, 0).forEach(loop -> canvas.add(Canvas.Layer.GRID, new Shape.Path(loop, true, paint)));
    }
}
