package dev.ninesix.generate;

import dev.ninesix.model.Cell;
import dev.ninesix.model.SquareGrid;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds lines of one style in a full grid, by depth-first walks that never turn more sharply than a right angle. */
final class LineFinder {
    /** Clockwise from the right; the odd ones step to a corner. */
    private static final int[] ROW_STEPS = {0, 1, 1, 1, 0, -1, -1, -1};

    private static final int[] COLUMN_STEPS = {1, 1, 0, -1, -1, -1, 0, 1};
    private static final int[] ANY_TURN = {0, 1, 2, 3, 4, 5, 6, 7};
    private static final int[] GENTLE_TURNS = {0, 1, 7, 2, 6};
    private static final int SHORTEST_LINE = 3;

    private final RecipeContext context;
    private final SquareGrid grid;
    private final LineCanvas canvas;
    private final LineStyle style;

    LineFinder(RecipeContext context, LineStyle style) {
        this.context = context;
        this.grid = context.grid();
        this.canvas = context.canvas();
        this.style = style;
    }

    /** The lines in reading order of their first cells, or none when there are too few for a puzzle. */
    List<List<Cell>> lines() {
        boolean small = grid.size() < 9;
        int fewest = small ? 2 : 3;
        int longest = small ? Math.min(style.longest, grid.size() - 1) : style.longest;
        int shortest = small ? SHORTEST_LINE : style.shortest;
        List<List<Cell>> lines = new ArrayList<>();
        int covered = 0;
        while (covered < canvas.share() || lines.size() < fewest) {
            int length = context.random().between(shortest, longest);
            int[] line = find(length);
            while (line == null && length > SHORTEST_LINE) {
                line = find(--length);
            }
            if (line == null) {
                break;
            }
            lines.add(Cell.listOf(line));
            covered += length;
        }
        lines.sort(Comparator.comparing(List::getFirst));
        return lines.size() >= fewest ? lines : List.of();
    }

    private int @Nullable [] find(int length) {
        Walk walk = new Walk(context, length);
        for (int start : starts()) {
            if (canvas.isFree(start)) {
                walk.stepTo(0, start);
                canvas.mark(start, start, true);
                if (extend(walk, 1, 0)) {
                    return walk.cells;
                }
                canvas.mark(start, start, false);
            }
        }
        return null;
    }

    /** In random order within each box, and the emptiest boxes first, so that the lines spread over the grid. */
    private int[] starts() {
        int[] taken = new int[grid.size()];
        for (int cell = 0; cell < grid.cellCount(); cell++) {
            taken[grid.box(new Cell(cell))] += canvas.isFree(cell) ? 0 : 1;
        }
        int[] cells = context.random().permutation(grid.cellCount());
        int[] starts = new int[cells.length];
        for (int load = 0, next = 0; next < starts.length; load++) {
            for (int cell : cells) {
                if (taken[grid.box(new Cell(cell))] == load) {
                    starts[next++] = cell;
                }
            }
        }
        return starts;
    }

    private boolean extend(Walk walk, int next, int heading) {
        if (next == walk.cells.length) {
            return true;
        }
        context.budget().charge(1);
        int from = walk.cells[next - 1];
        int[] turns = next == 1 ? ANY_TURN : GENTLE_TURNS;
        int first = context.random().below(turns.length);
        // Steps across an edge come first, because a line of them is easier on the eye.
        for (int corner = 0; corner <= (style.cornerSteps() ? 1 : 0); corner++) {
            for (int i = 0; i < turns.length; i++) {
                int direction = (heading + turns[(first + i) % turns.length]) % 8;
                int row = from / grid.size() + ROW_STEPS[direction];
                int column = from % grid.size() + COLUMN_STEPS[direction];
                int to = row * grid.size() + column;
                if (direction % 2 != corner || !grid.contains(row, column) || !canvas.mayStep(from, to)) {
                    continue;
                }
                walk.stepTo(next, to);
                if (style.fit.test(walk)) {
                    canvas.mark(from, to, true);
                    if (extend(walk, next + 1, direction)) {
                        return true;
                    }
                    canvas.mark(from, to, false);
                }
            }
        }
        return false;
    }
}
