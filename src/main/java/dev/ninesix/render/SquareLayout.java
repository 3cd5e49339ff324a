package dev.ninesix.render;

import dev.ninesix.model.Cell;
import dev.ninesix.model.SquareGrid;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Where the cells of a sudoku lie in its picture, and the outlines around sets of them. */
record SquareLayout(SquareGrid grid) {
    static final int SIDE = 60;

    /** Right, down, left, up: each a quarter turn clockwise from the last. */
    private static final List<Point> HEADINGS =
            List.of(new Point(1, 0), new Point(0, 1), new Point(-1, 0), new Point(0, -1));

    Point centre(Cell cell) {
        return new Point((grid.column(cell) + 0.5) * SIDE, (grid.row(cell) + 0.5) * SIDE);
    }

    List<Point> centres(List<Cell> cells) {
        return cells.stream().map(this::centre).toList();
    }

    /** The parts that are joined edge to edge, each in index order. */
    List<List<Cell>> pieces(List<Cell> cells) {
        TreeSet<Cell> left = new TreeSet<>(cells);
        List<List<Cell>> pieces = new ArrayList<>();
        while (!left.isEmpty()) {
            List<Cell> piece = new ArrayList<>(List.of(left.removeFirst()));
            for (int i = 0; i < piece.size(); i++) {
                grid.neighbours(piece.get(i)).stream().filter(left::remove).forEach(piece::add);
            }
            pieces.add(piece.stream().sorted().toList());
        }
        return pieces;
    }

    /** The corners of each loop of the border of the cells, holes included, drawn {@code inset} inside it. */
    List<List<Point>> outline(List<Cell> cells, double inset) {
        Set<Cell> inside = new HashSet<>(cells);
        Set<Side> walked = new HashSet<>();
        List<List<Point>> loops = new ArrayList<>();
        for (Cell cell : cells.stream().sorted().toList()) {
            Side top = new Side(cell, 0);
            if (!inside.contains(step(cell, 3)) && !walked.contains(top)) {
                loops.add(corners(top, inside, walked, inset));
            }
        }
        return loops;
    }

    List<Point> square(Cell cell) {
        return outline(List.of(cell), 0).getFirst();
    }

    /** Walks one loop of the border with the cells on the right hand. */
    private List<Point> corners(Side start, Set<Cell> inside, Set<Side> walked, double inset) {
        List<Point> corners = new ArrayList<>();
        for (Side side = start; walked.add(side); ) {
            int left = (side.heading + 3) % 4;
            Point end = centre(side.cell).plus(HEADINGS.get(left).times(SIDE / 2.0 - inset));
            Cell ahead = step(side.cell, side.heading);
            Cell aheadLeft = ahead == null ? null : step(ahead, left);
            if (ahead == null || !inside.contains(ahead)) {
                corners.add(end.plus(HEADINGS.get(side.heading).times(SIDE / 2.0 - inset)));
                side = new Side(side.cell, (side.heading + 1) % 4);
            } else if (aheadLeft != null && inside.contains(aheadLeft)) {
                corners.add(end.plus(HEADINGS.get(side.heading).times(SIDE / 2.0 + inset)));
                side = new Side(aheadLeft, left);
            } else {
                side = new Side(ahead, side.heading);
            }
        }
        return corners;
    }

    private @Nullable Cell step(Cell cell, int heading) {
        int row = grid.row(cell) + (int) HEADINGS.get(heading).y();
        int column = grid.column(cell) + (int) HEADINGS.get(heading).x();
        return grid.contains(row, column) ? grid.at(row, column) : null;
    }

    /** The side of a cell that is on the left of one who walks with this heading. */
    private record Side(Cell cell, int heading) {}
}
