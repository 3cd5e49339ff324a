package dev.ninesix.generate;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.RegionRule.Jigsaw;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.Symmetry;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Bends the boxes into regions by symmetric trades of cells. A trade stays if the shapes are good and a grid fits. */
final class JigsawRegions {
    private static final int TRADES_TRIED_PER_CELL = 12;
    private static final int CELLS_PER_TRADE = 4;

    private final RecipeContext context;
    private final SquareGrid grid;
    private final Symmetry symmetry;
    private Partition regions;

    private JigsawRegions(RecipeContext context) {
        this.context = context;
        grid = context.grid;
        symmetry = context.style.symmetry().keepsBoxes(grid.size()) ? context.style.symmetry() : Symmetry.ASYMMETRIC;
        regions = new Partition(grid, cell -> grid.box(new Cell(cell)));
    }

    /** The regions, or none when too many of them stayed plain. */
    static List<Constraint> draw(RecipeContext context) {
        List<Constraint> regions = new JigsawRegions(context).bend();
        context.adopt(regions);
        return regions;
    }

    private List<Constraint> bend() {
        int traded = 0;
        for (int tries = grid.cellCount() * TRADES_TRIED_PER_CELL; tries > 0; tries--) {
            traded += tryTrade(context.random.below(grid.cellCount()), context.random.below(4));
            if (traded * CELLS_PER_TRADE >= grid.cellCount() && isBent()) {
                break;
            }
        }
        return isBent() ? constraints(regions) : List.of();
    }

    /** Tells how many trades it made, images included. */
    private int tryTrade(int cell, int side) {
        int across = regions.neighbour(cell, side);
        if (across < 0 || regions.partOf(across) == regions.partOf(cell)) {
            return 0;
        }
        context.budget.charge(30);
        int[] away = IntStream.range(0, grid.cellCount())
                .filter(each -> regions.partOf(each) == regions.partOf(across))
                .toArray();
        // Cells with the same digit can be traded with no new grid, which matters where one is hard to find.
        int returned = context.isHardToFill() && context.random.below(4) > 0
                ? Arrays.stream(away)
                        .filter(each -> context.solution().get(each)
                                == context.solution().get(cell))
                        .findFirst()
                        .orElseThrow()
                : away[context.random.below(away.length)];
        Partition trial = regions.copy();
        List<List<Cell>> trades = symmetry.orbit(Cell.listOf(cell, returned), grid);
        for (List<Cell> trade : trades) {
            trial.move(trade.getFirst().index(), regions.partOf(trade.getLast().index()));
            trial.move(trade.getLast().index(), regions.partOf(trade.getFirst().index()));
        }
        boolean shapely = trades.stream().flatMap(List::stream).allMatch(each -> isShapely(trial, each.index()));
        if (!shapely || !isSymmetricAndWhole(trial) || !(isKept(trial) || context.refill(constraints(trial)))) {
            return 0;
        }
        regions = trial;
        return trades.size();
    }

    /** In one piece, and not a mere snake unless the grid is so small that little else is possible. */
    private boolean isShapely(Partition trial, int cell) {
        return trial.reach(cell) == grid.size()
                && (grid.size() < 9 || trial.innerEdges(trial.partOf(cell)) >= grid.size());
    }

    /** Trades that overlap with their images can break either. */
    private boolean isSymmetricAndWhole(Partition trial) {
        return trial.parts().stream()
                .allMatch(part -> part.size() == grid.size()
                        && isShapely(trial, part.getFirst().index())
                        && symmetry.image(part, grid).stream()
                                        .map(cell -> trial.partOf(cell.index()))
                                        .distinct()
                                        .count()
                                == 1);
    }

    private boolean isKept(Partition trial) {
        return trial.parts().stream()
                .allMatch(part -> part.stream().map(context::digit).distinct().count() == grid.size());
    }

    /** One rectangle may stay, such as the middle of a grid that turns about it. */
    private boolean isBent() {
        return regions.parts().stream().filter(this::isRectangle).count() <= (grid.size() < 9 ? 2 : 1);
    }

    private boolean isRectangle(List<Cell> cells) {
        long rows = cells.stream().mapToInt(grid::row).distinct().count();
        long columns = cells.stream().mapToInt(grid::column).distinct().count();
        return rows * columns == cells.size();
    }

    private static List<Constraint> constraints(Partition partition) {
        return partition.parts().stream().<Constraint>map(Jigsaw::new).toList();
    }
}
