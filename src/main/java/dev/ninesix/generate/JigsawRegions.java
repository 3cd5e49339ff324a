package dev.ninesix.generate;

import dev.ninesix.model.Cell;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.model.constraint.Jigsaw;
import java.util.List;

/**
 * Bends the boxes into jigsaw regions. Two regions that trade cells holding the same digit still hold every digit, so
 * each layout on the way has a solution, whatever other rules the grid keeps. Refilling between rounds opens new trades,
 * and leaves a grid in which the boxes mean nothing.
 */
final class JigsawRegions {
    private static final int ROUNDS = 8;
    private static final int TRADES_TRIED_PER_CELL = 4;
    private static final long REFILL_STEPS = 30_000;

    private final RecipeContext context;
    private final SquareGrid grid;
    private final Partition regions;

    private JigsawRegions(RecipeContext context) {
        this.context = context;
        this.grid = context.grid();
        this.regions = new Partition(grid, cell -> grid.box(new Cell(cell)));
    }

    /** The regions, or none when too many of them stayed plain. */
    static List<Constraint> draw(RecipeContext context) {
        List<Constraint> regions = new JigsawRegions(context).bend();
        context.adopt(regions);
        return regions;
    }

    private List<Constraint> bend() {
        for (int round = 0; round < ROUNDS; round++) {
            context.budget().charge((long) grid.cellCount() * TRADES_TRIED_PER_CELL);
            for (int i = 0; i < grid.cellCount() * TRADES_TRIED_PER_CELL; i++) {
                tryTrade(
                        context.random().below(grid.cellCount()),
                        context.random().below(4));
            }
            context.refill(constraints(), REFILL_STEPS);
        }
        long plain = regions.parts().stream().filter(this::isRectangle).count();
        return plain > (grid.size() < 9 ? 1 : 0) ? List.of() : constraints();
    }

    private void tryTrade(int cell, int side) {
        int across = regions.neighbour(cell, side);
        if (across < 0 || regions.partOf(across) == regions.partOf(cell)) {
            return;
        }
        int home = regions.partOf(cell);
        int away = regions.partOf(across);
        int twin = 0;
        while (regions.partOf(twin) != away || context.solution()[twin] != context.solution()[cell]) {
            twin++;
        }
        regions.move(cell, away);
        regions.move(twin, home);
        if (!isShapely(twin) || !isShapely(cell)) {
            regions.move(cell, home);
            regions.move(twin, away);
        }
    }

    /** In one piece, and not a mere snake unless the grid is so small that little else is possible. */
    private boolean isShapely(int cell) {
        return regions.reach(cell) == grid.size()
                && (grid.size() < 9 || regions.innerEdges(regions.partOf(cell)) >= grid.size());
    }

    private boolean isRectangle(List<Cell> cells) {
        long rows = cells.stream().mapToInt(grid::row).distinct().count();
        long columns = cells.stream().mapToInt(grid::column).distinct().count();
        return rows * columns == cells.size();
    }

    private List<Constraint> constraints() {
        return regions.parts().stream().<Constraint>map(Jigsaw::new).toList();
    }
}
