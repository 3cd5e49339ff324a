package dev.ninesix.render;

import dev.ninesix.model.Cell;
import dev.ninesix.model.House;
import dev.ninesix.model.Pair;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.constraint.Arrow;
import dev.ninesix.model.constraint.ConstraintKind;
import dev.ninesix.model.constraint.Jigsaw;
import dev.ninesix.model.constraint.Palindrome;
import dev.ninesix.model.constraint.Sandwich;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Paints a sudoku from the back to the front: shading, lines, the grid, outlines, marks, digits. */
final class SudokuDrawing {
    private static final int SIDE = Squares.SIDE;
    private static final int OUTSIDE = 42;
    private static final double BORDER = 3.4;

    private final Svg svg;
    private final SquareGrid grid;
    private final Cells cells;
    private final Theme theme;
    private final Clues clues;
    private final Map<House, List<String>> sandwichSums = new LinkedHashMap<>();
    private final Squares squares;

    SudokuDrawing(Svg svg, SquareGrid grid, Cells cells) {
        this.svg = svg;
        this.grid = grid;
        this.cells = cells;
        this.theme = cells.theme();
        this.clues = new Clues(cells.puzzle());
        for (Sandwich sandwich : clues.sandwiches) {
            sandwichSums
                    .computeIfAbsent(sandwich.line(grid).orElseThrow(), line -> new ArrayList<>())
                    .add(String.valueOf(sandwich.sum()));
        }
        this.squares = new Squares(grid, new Point(margin(House.Kind.ROW), margin(House.Kind.COLUMN)));
    }

    /** Returns the size of the drawing. */
    Point draw() {
        List<Cell> all =
                IntStream.range(0, grid.cellCount()).mapToObj(Cell::new).toList();
        Shading shading = new Shading(svg, squares, theme, clues);
        shading.draw();
        all.forEach(cell -> cells.tintIfBlamed(svg, cell, squares.outline(List.of(cell), 0, 0)));
        new LineClues(svg, squares, theme).draw(clues);
        rulings(all);
        new Outlines(svg, squares, theme).draw(clues);
        marks();
        sandwiches();
        double fontSize = grid.size() > 9 ? 29 : clues.cages.isEmpty() ? 36 : 32;
        struckCells().forEach(cell -> cells.halo(svg, cell, squares.centre(cell), fontSize));
        all.forEach(cell -> cells.number(svg, cell, squares.centre(cell), fontSize));
        return squares.corner().plus(grid.size() * SIDE, grid.size() * SIDE);
    }

    /** The cells whose centre a thin, dark line runs through. */
    private Stream<Cell> struckCells() {
        Stream<List<Cell>> printed = Stream.concat(
                clues.palindromes.stream().map(Palindrome::cells),
                clues.diagonals.stream().map(diagonal -> diagonal.cellsOn(grid)));
        return Stream.concat(clues.arrows.stream().map(Arrow::shaft), theme == Theme.PRINT ? printed : Stream.empty())
                .flatMap(List::stream)
                .distinct();
    }

    private int margin(House.Kind kind) {
        return sandwichSums.keySet().stream().anyMatch(line -> line.kind() == kind) ? OUTSIDE : 0;
    }

    private void rulings(List<Cell> all) {
        int length = grid.size() * SIDE;
        String hairlines = IntStream.range(1, grid.size())
                .mapToObj(i -> "M" + squares.corner().plus(i * SIDE, 0) + "v" + length + "M"
                        + squares.corner().plus(0, i * SIDE) + "h" + length)
                .collect(Collectors.joining());
        svg.path(hairlines).stroke(theme.hairline(), 1);
        Stream<List<Cell>> regions = clues.jigsaw.isEmpty()
                ? grid.houses(cells.puzzle()).stream()
                        .filter(house -> house.kind() == House.Kind.BOX)
                        .map(House::cells)
                : clues.jigsaw.stream().map(Jigsaw::cells);
        String borders = regions.map(region -> squares.outline(region, 0, 0)).collect(Collectors.joining());
        svg.path(borders)
                .stroke(theme.ink(), clues.jigsaw.isEmpty() ? 2.6 : BORDER)
                .set("class", clues.jigsaw.isEmpty() ? "box" : "jigsaw");
        svg.path(squares.outline(all, 0, 0)).stroke(theme.ink(), BORDER).set("stroke-linejoin", "miter");
    }

    /** Marks that share an edge are spread along it. */
    private void marks() {
        Map<Pair, Set<ConstraintKind>> edges = new LinkedHashMap<>();
        clues.marks.forEach(mark -> edges.computeIfAbsent(mark.edge(), edge -> EnumSet.noneOf(ConstraintKind.class))
                .add(mark.kind()));
        edges.forEach((edge, kinds) -> {
            Point first = squares.centre(edge.first());
            Point second = squares.centre(edge.second());
            Point spacing = first.heading(second).turned().times(Math.min(19, (double) SIDE / kinds.size()));
            Point place = first.toward(second, SIDE / 2.0).minus(spacing.times((kinds.size() - 1) / 2.0));
            for (ConstraintKind kind : kinds) {
                mark(kind, place);
                place = place.plus(spacing);
            }
        });
    }

    private void mark(ConstraintKind kind, Point place) {
        if (kind == ConstraintKind.X_MARK || kind == ConstraintKind.V_MARK) {
            svg.circle(place, 9.5).fill(Theme.PAPER);
            svg.text(place, kind == ConstraintKind.X_MARK ? "X" : "V", 18, theme.ink())
                    .bold()
                    .showing(kind);
        } else {
            svg.circle(place, 7)
                    .fill(kind == ConstraintKind.WHITE_DOT ? Theme.PAPER : theme.ink())
                    .stroke(theme.ink(), 1.6)
                    .showing(kind);
        }
    }

    private void sandwiches() {
        sandwichSums.forEach((line, sums) -> {
            String label = sums.stream().distinct().collect(Collectors.joining(","));
            Point first = squares.centre(line.cells().getFirst());
            Point place = first.minus(
                    first.heading(squares.centre(line.cells().getLast())).times((SIDE + OUTSIDE) / 2.0));
            double fontSize = Math.min(25, (OUTSIDE - 6) / (Text.DIGIT_WIDTH * label.length()));
            svg.text(place, label, fontSize, theme.ink()).showing(ConstraintKind.SANDWICH);
        });
    }
}
