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

    public static List<Constraint> xv(Sketch sketch) {
        List<Constraint> marks = new ArrayList<>();
        for (Pair edge : sketch.grid().edges()) {
            int a = sketch.digit(edge.first());
            int b = sketch.digit(edge.second());
            if (XMark.fits(a, b)) {
                marks.add(new XMark(edge.cells()));
            } else if (VMark.fits(a, b)) {
                marks.add(new VMark(edge.cells()));
            }
        }
        return marks;
    }

    /** A 1 beside a 2 gets either colour by chance, so that the colour gives nothing away. */
    public static List<Constraint> dots(Sketch sketch) {
        List<Constraint> dots = new ArrayList<>();
        for (Pair edge : sketch.grid().edges()) {
            boolean white = WhiteDot.fits(sketch.digit(edge.first()), sketch.digit(edge.second()));
            boolean black = BlackDot.fits(sketch.digit(edge.first()), sketch.digit(edge.second()));
            if (white && (!black || sketch.chance().below(2) == 0)) {
                dots.add(new WhiteDot(edge.cells()));
            } else if (black) {
                dots.add(new BlackDot(edge.cells()));
            }
        }
        return dots;
    }

    public static List<Constraint> whiteDots(Sketch sketch) {
        return sketch.grid().edges().stream()
                .filter(edge -> WhiteDot.fits(sketch.digit(edge.first()), sketch.digit(edge.second())))
                .<Constraint>map(edge -> new WhiteDot(edge.cells()))
                .toList();
    }

    /** On edges inside boxes. */
    public static List<Constraint> signs(Sketch sketch) {
        List<Pair> edges = sketch.grid().edges().stream()
                .filter(edge -> sketch.region(edge.first()) == sketch.region(edge.second()))
                .toList();
        return sketch.chance().shuffled(edges).stream()
                .limit(sketch.portion(edges.size(), 100, 75))
                .sorted(Comparator.comparing(Pair::first).thenComparing(Pair::second))
                .<Constraint>map(edge -> new GreaterThan(
                        sketch.digit(edge.first()) > sketch.digit(edge.second())
                                ? edge.cells()
                                : edge.cells().reversed()))
                .toList();
    }

    /** No two circles stand at the ends of one edge. Above medium, a circle may keep a digit back. */
    public static List<Constraint> quadruples(Sketch sketch) {
        SquareGrid grid = sketch.grid();
        Set<Cell> corners = new TreeSet<>();
        int wanted = sketch.portion(grid.cellCount(), 16, 14);
        for (Cell cell : sketch.chance().shuffled(grid.cells())) {
            if (corners.size() < wanted
                    && !grid.block(cell).isEmpty()
                    && Collections.disjoint(corners, grid.neighbours(cell))) {
                corners.add(cell);
            }
        }
        List<Constraint> circles = new ArrayList<>();
        for (Cell corner : corners) {
            int shown = sketch.difficulty().isAbove(Difficulty.MEDIUM)
                    ? sketch.chance().between(3, 4)
                    : 4;
            List<Cell> block = grid.block(corner);
            circles.add(new Quadruple(
                    block,
                    sketch.chance().shuffled(block).stream()
                            .limit(shown)
                            .map(sketch::digit)
                            .sorted()
                            .toList()));
        }
        return circles;
    }

    public static List<Constraint> parity(Sketch sketch) {
        List<Cell> even = new ArrayList<>();
        List<Cell> odd = new ArrayList<>();
        for (int cell = 0; cell < sketch.grid().cellCount(); cell++) {
            (sketch.solution()[cell] % 2 == 0 ? even : odd).add(new Cell(cell));
        }
        return List.of(new Even(even), new Odd(odd));
    }

    /** The harder tiers leave a third of the sums out: with all of them, medium techniques finish nearly everything. */
    public static List<Constraint> sandwiches(Sketch sketch) {
        List<Constraint> sandwiches = new ArrayList<>();
        List<House> lines = sketch.grid().lines();
        int shown = sketch.difficulty().isAbove(Difficulty.MEDIUM) ? lines.size() * 2 / 3 : lines.size();
        for (int index : IntStream.of(sketch.chance().permutation(lines.size()))
                .limit(shown)
                .sorted()
                .toArray()) {
            House line = lines.get(index);
            int sum = 0;
            boolean inside = false;
            for (Cell cell : line.cells()) {
                int digit = sketch.digit(cell);
                if (digit == 1 || digit == sketch.grid().size()) {
                    inside = !inside;
                } else if (inside) {
                    sum += digit;
                }
            }
            sandwiches.add(new Sandwich(line.cells(), sum));
            sketch.claim(Ray.through(line.cells(), sketch.grid()).orElseThrow());
        }
        return sandwiches;
    }
}
