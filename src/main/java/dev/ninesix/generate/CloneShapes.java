package dev.ninesix.generate;

import dev.ninesix.model.Cell;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.constraint.Clone;
import dev.ninesix.model.constraint.Constraint;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Grows shapes together with their copies, and draws the grid again to fit: by chance, a grid repeats only two or three cells. */
public final class CloneShapes {
    private static final int TRIES = 40;
    private static final long REFILL_STEPS = 200_000;

    private CloneShapes() {}

    /** Two shapes with a copy each, or one on a small grid. None when no grid soon fits them. */
    public static List<Constraint> plant(RecipeContext context) {
        int size = context.grid().size();
        Set<Cell> taken = new HashSet<>();
        List<Constraint> clones = new ArrayList<>();
        for (int tries = 0; tries < TRIES && clones.size() < (size < 9 ? 1 : 2); tries++) {
            context.budget().charge(size * 10L);
            Clone clone = grow(context, taken, context.random().between(size / 2 + 1, size - 2));
            if (clone != null) {
                clones.add(clone);
                clone.listedCells().forEach(cell -> {
                    taken.add(cell);
                    taken.addAll(context.grid().neighbours(cell));
                });
            }
        }
        return context.refill(clones, REFILL_STEPS) ? clones : List.of();
    }

    /** The copy lies in other rows and columns, no cell shares a region with its twin, and no two shapes touch. */
    private static @Nullable Clone grow(RecipeContext context, Set<Cell> taken, int cells) {
        SquareGrid grid = context.grid();
        Cell first = context.random().pick(grid.cells());
        Cell twinOfFirst = context.random().pick(grid.cells());
        int down = grid.row(twinOfFirst) - grid.row(first);
        int right = grid.column(twinOfFirst) - grid.column(first);
        Set<Cell> shape = new TreeSet<>();
        Set<Cell> copy = new TreeSet<>();
        List<Cell> frontier = new ArrayList<>(List.of(first));
        while (down != 0 && right != 0 && shape.size() < cells && !frontier.isEmpty()) {
            Cell cell = frontier.remove(context.random().below(frontier.size()));
            Cell twin = grid.at(grid.row(cell) + down, grid.column(cell) + right);
            if (grid.contains(grid.row(cell) + down, grid.column(cell) + right)
                    && context.region(cell) != context.region(twin)
                    && !taken.contains(cell)
                    && !taken.contains(twin)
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
