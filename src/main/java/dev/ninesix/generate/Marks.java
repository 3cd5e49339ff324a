package dev.ninesix.generate;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.House;
import dev.ninesix.model.Pair;
import dev.ninesix.model.Ray;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.constraint.BlackDot;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.model.constraint.Even;
import dev.ninesix.model.constraint.GreaterThan;
import dev.ninesix.model.constraint.Odd;
import dev.ninesix.model.constraint.Quadruple;
import dev.ninesix.model.constraint.Sandwich;
import dev.ninesix.model.constraint.VMark;
import dev.ninesix.model.constraint.WhiteDot;
import dev.ninesix.model.constraint.XMark;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Clues that a full grid decides by itself. */
public final class Marks {
    private Marks() {}

    public static List<Constraint> xv(RecipeContext context) {
        List<Constraint> marks = new ArrayList<>();
        for (Pair edge : context.grid().edges()) {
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
        for (Pair edge : context.grid().edges()) {
            boolean white = WhiteDot.fits(context.digit(edge.first()), context.digit(edge.second()));
            boolean black = BlackDot.fits(context.digit(edge.first()), context.digit(edge.second()));
            if (white && (!black || context.random().below(2) == 0)) {
                dots.add(new WhiteDot(edge.cells()));
            } else if (black) {
                dots.add(new BlackDot(edge.cells()));
            }
        }
        return dots;
    }

    public static List<Constraint> whiteDots(RecipeContext context) {
        return context.grid().edges().stream()
                .filter(edge -> WhiteDot.fits(context.digit(edge.first()), context.digit(edge.second())))
                .<Constraint>map(edge -> new WhiteDot(edge.cells()))
                .toList();
    }

    /** On edges inside boxes. */
    public static List<Constraint> signs(RecipeContext context) {
        List<Pair> edges = context.grid().edges().stream()
                .filter(edge -> context.region(edge.first()) == context.region(edge.second()))
                .toList();
        return context.random().shuffled(edges).stream()
                .limit(context.portion(edges.size(), 100, 75))
                .sorted(Comparator.comparing(Pair::first).thenComparing(Pair::second))
                .<Constraint>map(edge -> new GreaterThan(
                        context.digit(edge.first()) > context.digit(edge.second())
                                ? edge.cells()
                                : edge.cells().reversed()))
                .toList();
    }

    /** No two circles stand at the ends of one edge. Above medium, a circle may keep a digit back. */
    public static List<Constraint> quadruples(RecipeContext context) {
        SquareGrid grid = context.grid();
        Set<Cell> corners = new TreeSet<>();
        int wanted = context.portion(grid.cellCount(), 16, 14);
        for (Cell cell : context.random().shuffled(grid.cells())) {
            if (corners.size() < wanted
                    && !grid.block(cell).isEmpty()
                    && Collections.disjoint(corners, grid.neighbours(cell))) {
                corners.add(cell);
            }
        }
        List<Constraint> circles = new ArrayList<>();
        for (Cell corner : corners) {
            int shown = context.difficulty().isAbove(Difficulty.MEDIUM)
                    ? context.random().between(3, 4)
                    : 4;
            List<Cell> block = grid.block(corner);
            circles.add(new Quadruple(
                    block,
                    context.random().shuffled(block).stream()
                            .limit(shown)
                            .map(context::digit)
                            .sorted()
                            .toList()));
        }
        return circles;
    }

    public static List<Constraint> parity(RecipeContext context) {
        List<Cell> even = new ArrayList<>();
        List<Cell> odd = new ArrayList<>();
        for (int cell = 0; cell < context.grid().cellCount(); cell++) {
            (context.solution()[cell] % 2 == 0 ? even : odd).add(new Cell(cell));
        }
        return List.of(new Even(even), new Odd(odd));
    }

    /** The harder tiers leave a third of the sums out: with all of them, medium techniques finish nearly everything. */
    public static List<Constraint> sandwiches(RecipeContext context) {
        List<Constraint> sandwiches = new ArrayList<>();
        List<House> lines = context.grid().lines();
        int shown = context.difficulty().isAbove(Difficulty.MEDIUM) ? lines.size() * 2 / 3 : lines.size();
        for (int index : IntStream.of(context.random().permutation(lines.size()))
                .limit(shown)
                .sorted()
                .toArray()) {
            House line = lines.get(index);
            int sum = 0;
            boolean inside = false;
            for (Cell cell : line.cells()) {
                int digit = context.digit(cell);
                if (digit == 1 || digit == context.grid().size()) {
                    inside = !inside;
                } else if (inside) {
                    sum += digit;
                }
            }
            sandwiches.add(new Sandwich(line.cells(), sum));
            context.claim(Ray.through(line.cells(), context.grid()).orElseThrow());
        }
        return sandwiches;
    }
}
