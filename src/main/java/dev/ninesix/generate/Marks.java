package dev.ninesix.generate;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.Containing.Quadruple;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.GreaterThan;
import dev.ninesix.model.Kind;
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
import java.util.stream.Stream;

/** Clues inside the grid that are read off its digits. */
public final class Marks {
    private Marks() {}

    /** Every edge that one of the marks fits. A 1 beside a 2 gets either dot by chance, so that its colour gives nothing away. */
    static List<Constraint> everyEdge(RecipeContext context, Kind... kinds) {
        List<Constraint> marks = new ArrayList<>();
        for (Pair edge : context.grid.edges()) {
            List<Kind> fitting = Stream.of(kinds)
                    .filter(kind -> kind.pairTest().holds(context.digit(edge.first()), context.digit(edge.second())))
                    .toList();
            if (!fitting.isEmpty()) {
                marks.add(context.random.pick(fitting).on(edge.cells()));
            }
        }
        return marks;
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
                context.style
                        .symmetry()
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
        List<Cell> even = context.grid.cells().stream()
                .filter(cell -> context.digit(cell) % 2 == 0)
                .toList();
        return List.of(new Even(even), new Odd(Cell.without(context.grid.cells(), even)));
    }
}
