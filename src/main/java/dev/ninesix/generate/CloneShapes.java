package dev.ninesix.generate;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Clone;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.Place;
import dev.ninesix.model.SquareGrid;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Grows shapes together with their copies, and draws the grid again to fit: by chance, a grid repeats only two or three cells. */
public final class CloneShapes {
    private static final int TRIES = 240;
    private static final int TRIES_PER_SIZE = 60;

    private CloneShapes() {}

    /** A shape and its copy, with their images. None when no grid soon fits them. */
    public static List<Constraint> plant(RecipeContext context) {
        int size = context.grid.size();
        List<Constraint> clones = new ArrayList<>();
        for (int tries = 0; tries < TRIES && clones.size() < (size < 9 ? 1 : 2); tries++) {
            context.budget.charge(size * 10L);
            // Later shapes are smaller, since their images may leave little room.
            int cells = context.random.between(size / 2 + 1, size - 2) - tries / TRIES_PER_SIZE;
            Clone clone = grow(context, Math.max(size < 9 ? 2 : 3, cells));
            List<Constraint> orbit = clone == null ? List.of() : orbit(clone, context);
            List<List<Cell>> shapes =
                    orbit.stream().flatMap(each -> each.groups().stream()).toList();
            if (!shapes.isEmpty() && standApart(shapes, context) && context.fit(orbit)) {
                clones.addAll(orbit);
                shapes.forEach(context.canvas::shade);
            }
        }
        return clones;
    }

    /** A clone may be its own image. */
    private static List<Constraint> orbit(Clone clone, RecipeContext context) {
        List<Constraint> orbit = new ArrayList<>();
        Set<Set<Cell>> seen = new HashSet<>();
        for (Clone next = clone; seen.add(Set.copyOf(next.listedCells())); ) {
            orbit.add(next);
            next = new Clone(next.groups().stream()
                    .map(group -> context.style.symmetry().image(group, context.grid))
                    .toList());
        }
        return orbit;
    }

    private static boolean standApart(List<List<Cell>> shapes, RecipeContext context) {
        Set<Cell> near = new HashSet<>();
        for (List<Cell> shape : shapes) {
            List<Cell> around = shape.stream()
                    .flatMap(cell -> context.grid.neighbours(cell).stream())
                    .toList();
            if (!around.stream().map(Cell::index).allMatch(context.canvas::isFree)
                    || !Collections.disjoint(near, shape)) {
                return false;
            }
            near.addAll(around);
        }
        return true;
    }

    /** The copy lies in other rows and columns, no cell shares a region with its twin, and no two shapes touch. */
    private static @Nullable Clone grow(RecipeContext context, int cells) {
        SquareGrid grid = context.grid;
        Cell first = context.random.pick(grid.cells());
        Cell twinOfFirst = context.random.pick(grid.cells());
        int down = grid.row(twinOfFirst) - grid.row(first);
        int right = grid.column(twinOfFirst) - grid.column(first);
        Set<Cell> shape = new TreeSet<>();
        Set<Cell> copy = new TreeSet<>();
        List<Cell> frontier = new ArrayList<>(List.of(first));
        while (down != 0 && right != 0 && shape.size() < cells && !frontier.isEmpty()) {
            Cell cell = frontier.remove(context.random.below(frontier.size()));
            Cell twin = grid.from(cell, List.of(new Place(down, right))).stream()
                    .findFirst()
                    .orElse(cell);
            if (context.region(cell) != context.region(twin)
                    && Collections.disjoint(copy, grid.neighbours(cell))
                    && Collections.disjoint(shape, grid.neighbours(twin))
                    && shape.add(cell)) {
                copy.add(twin);
                frontier.addAll(grid.neighbours(cell));
            }
        }
        return shape.size() < cells ? null : new Clone(List.of(List.copyOf(shape), List.copyOf(copy)));
    }
}
