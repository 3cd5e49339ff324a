package dev.ninesix.generate;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.Containing.Quadruple;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Dot.BlackDot;
import dev.ninesix.model.Dot.WhiteDot;
import dev.ninesix.model.GreaterThan;
import dev.ninesix.model.Letter.VMark;
import dev.ninesix.model.Letter.XMark;
import dev.ninesix.model.Pair;
import dev.ninesix.model.Parity.Even;
import dev.ninesix.model.Parity.Odd;
import dev.ninesix.model.SquareGrid;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Clues inside the grid that are read off its digits. */
public final class Marks {
    private Marks() {}

    public static List<Constraint> xv(RecipeContext context) {
        List<Constraint> marks = new ArrayList<>();
        for (Pair edge : context.grid.edges()) {
            int a = context.digit(edge.first());
            int b = context.digit(edge.second());
            if (XMark.fits(a, b)) {
                marks.add(new XMark(edge.cells()));
            } else if (VMark.fits(a, b)) {
                marks.add(new VMark(edge.cells()));
            }
        }
        return marks;
    }

    /** A 1 beside a 2 gets either colour by chance, so that the colour gives nothing away. */
    public static List<Constraint> dots(RecipeContext context) {
        List<Constraint> dots = new ArrayList<>();
        for (Pair edge : context.grid.edges()) {
            boolean white = WhiteDot.fits(context.digit(edge.first()), context.digit(edge.second()));
            boolean black = BlackDot.fits(context.digit(edge.first()), context.digit(edge.second()));
            if (white && (!black || context.random.below(2) == 0)) {
                dots.add(new WhiteDot(edge.cells()));
            } else if (black) {
                dots.add(new BlackDot(edge.cells()));
            }
        }
        return dots;
    }

    public static List<Constraint> whiteDots(RecipeContext context) {
        return context.grid.edges().stream()
                .filter(edge -> WhiteDot.fits(context.digit(edge.first()), context.digit(edge.second())))
                .<Constraint>map(edge -> new WhiteDot(edge.cells()))
                .toList();
    }

    /** On edges inside boxes that no line crosses. */
    public static List<Constraint> signs(RecipeContext context) {
        List<Pair> edges = context.grid.edges().stream()
                .filter(edge -> context.region(edge.first()) == context.region(edge.second())
                        && !context.canvas.isCrossed(edge))
                .toList();
        int wanted = context.portion(edges.size(), 100);
        Set<Pair> chosen = new HashSet<>();
        for (Pair edge : context.random.shuffled(edges)) {
            if (chosen.size() < wanted) {
                context.symmetry()
                        .orbit(edge.cells(), context.grid)
                        .forEach(image -> chosen.add(Pair.of(image).sorted()));
            }
        }
        return edges.stream()
                .filter(chosen::contains)
                .<Constraint>map(edge -> new GreaterThan(
                        context.digit(edge.first()) > context.digit(edge.second())
                                ? edge.cells()
                                : edge.cells().reversed()))
                .toList();
    }

    /** No two circles stand at the ends of one edge, and none on a line. Above medium, each may keep digits back. */
    public static List<Constraint> quadruples(RecipeContext context) {
        SquareGrid grid = context.grid;
        Set<Cell> corners = new TreeSet<>();
        int wanted =
                context.portion(grid.cellCount(), context.style.difficulty().isAbove(Difficulty.MEDIUM) ? 22 : 15);
        for (Cell cell : context.random.shuffled(grid.cells())) {
            List<Cell> block = grid.block(cell);
            if (corners.size() < wanted
                    && !block.isEmpty()
                    && !context.canvas.isCrossed(new Pair(cell, block.getLast()))) {
                List<Cell> orbit = context.style.orbit(block, grid).stream()
                        .map(Collections::min)
                        .toList();
                boolean apart = orbit.stream()
                        .flatMap(each -> grid.neighbours(each).stream())
                        .noneMatch(other -> corners.contains(other) || orbit.contains(other));
                corners.addAll(apart ? orbit : List.of());
            }
        }
        int fewest = context.style.difficulty().isAbove(Difficulty.MEDIUM) ? 2 : 4;
        return corners.stream()
                .map(grid::block)
                .<Constraint>map(block -> new Quadruple(
                        block,
                        context.random.shuffled(block).stream()
                                .limit(context.random.between(fewest, 4))
                                .map(context::digit)
                                .sorted()
                                .toList()))
                .toList();
    }

    public static List<Constraint> parity(RecipeContext context) {
        List<Cell> even = new ArrayList<>();
        List<Cell> odd = new ArrayList<>();
        for (int cell = 0; cell < context.grid.cellCount(); cell++) {
            (context.solution().get(cell) % 2 == 0 ? even : odd).add(new Cell(cell));
        }
        return List.of(new Even(even), new Odd(odd));
    }
}
