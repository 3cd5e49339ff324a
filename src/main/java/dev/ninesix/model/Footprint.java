package dev.ninesix.model;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** What a kind's {@code cells} may be, and whether their order means anything. */
public record Footprint(int fewest, Sense sense, Arrangement arrangement) {
    /** A rule on the whole grid. */
    public static final Footprint NONE = new Footprint(0, Sense.ANY, Arrangement.FREE);

    public static final Footprint GROUP = new Footprint(1, Sense.ANY, Arrangement.FREE);
    public static final Footprint EDGE = new Footprint(2, Sense.ANY, Arrangement.EDGE);

    /** No {@code cells}, but two or more {@code groups}, which may overlap. */
    public static final Footprint GROUPS = new Footprint(0, Sense.DIRECTED, Arrangement.GROUPS);

    /** A whole row or column, from the clue inward. */
    public static final Footprint OUTSIDE = new Footprint(1, Sense.DIRECTED, Arrangement.ROW_OR_COLUMN);

    /** In order, and any cell may come again. */
    public static final Footprint SEQUENCE = new Footprint(1, Sense.DIRECTED, Arrangement.REPEATING);

    /** For a rule that looks only at cells near each other. */
    public static final Footprint WANDERING_LINE = new Footprint(2, Sense.REVERSIBLE, Arrangement.WANDERING);

    public enum Sense {
        ANY,
        /** The same from either end. */
        REVERSIBLE,
        DIRECTED
    }

    public enum Arrangement {
        FREE,
        /** It may come back to a cell, though not twice running. */
        WANDERING,
        REPEATING,
        EDGE,
        /** Two rows by two columns. */
        BLOCK,
        ROW_OR_COLUMN,
        DIAGONAL,
        GROUPS
    }

    public static Footprint line(int fewest) {
        return new Footprint(fewest, Sense.REVERSIBLE, Arrangement.FREE);
    }

    /** Of all the orders that mean the same as this one, the one with the lowest cells first. */
    public List<Cell> canonical(List<Cell> cells) {
        return switch (sense) {
            case ANY -> cells.stream().sorted().toList();
            case REVERSIBLE ->
                Arrays.compare(Cell.indexes(cells), Cell.indexes(cells.reversed())) <= 0 ? cells : cells.reversed();
            case DIRECTED -> cells;
        };
    }

    public Footprint directed() {
        return new Footprint(fewest, Sense.DIRECTED, arrangement);
    }

    /** A clue in the margin shows its number, and a line is a plain one. */
    List<Figure> usualLook(Constraint clue) {
        if (arrangement == Arrangement.ROW_OR_COLUMN || arrangement == Arrangement.DIAGONAL) {
            return List.of(
                    new Figure.Outside(canonical(clue.cells()), clue.number().orElseThrow()));
        }
        return sense == Sense.ANY ? List.of() : List.of(new Figure.Line(clue.cells(), Figure.Stroke.SOLID));
    }

    /** Throws a {@link Refusal} that points from the constraint. */
    public void check(Kind kind, List<Cell> cells, List<List<Cell>> groups, Geometry geometry) {
        checkList(kind, cells, fewest, "/cells", geometry);
        if (arrangement == Arrangement.GROUPS && groups.size() < 2) {
            throw Fault.INVALID_PUZZLE.at("/groups", kind + " needs at least 2 groups");
        }
        for (int i = 0; i < groups.size(); i++) {
            checkList(kind, groups.get(i), 1, "/groups/" + i, geometry);
        }
        String wanted = switch (arrangement) {
            case FREE, WANDERING, REPEATING, GROUPS -> null;
            case BLOCK -> isBlock(canonical(cells), geometry) ? null : "the four cells around one corner";
            case EDGE ->
                cells.size() == 2 && geometry.touch(cells.get(0), cells.get(1))
                        ? null
                        : "exactly two cells that share an edge";
            case ROW_OR_COLUMN -> isRay(cells, geometry, false) ? null : "a whole row or column, in order";
            case DIAGONAL ->
                isRay(cells, geometry, true) ? null : "a whole diagonal, in order from the clue to the far side";
        };
        if (wanted != null) {
            throw Fault.INVALID_PUZZLE.at("/cells", kind + " needs " + wanted);
        }
    }

    private void checkList(Kind kind, List<Cell> cells, int least, String pointer, Geometry geometry) {
        if (cells.size() < least) {
            throw Fault.INVALID_PUZZLE.at(
                    pointer, kind + " needs at least " + (least == 1 ? "one cell" : least + " cells"));
        }
        BitSet seen = new BitSet();
        for (int i = 0; i < cells.size(); i++) {
            Cell cell = cells.get(i);
            if (cell.index() < 0 || cell.index() >= geometry.cellCount()) {
                throw Fault.INVALID_PUZZLE.at(pointer + "/" + i, "there is no cell with the index " + cell.index());
            }
            boolean wanders = arrangement == Arrangement.WANDERING;
            if (seen.get(cell.index())
                    && arrangement != Arrangement.REPEATING
                    && (!wanders || cell.equals(cells.get(i - 1)))) {
                throw Fault.INVALID_PUZZLE.at(
                        pointer + "/" + i,
                        geometry.name(cell) + " is named twice " + (wanders ? "running " : "") + "in one " + kind);
            }
            seen.set(cell.index());
        }
    }

    private static boolean isBlock(List<Cell> sorted, Geometry geometry) {
        return geometry instanceof SquareGrid grid
                && grid.block(sorted.getFirst()).equals(sorted);
    }

    private static boolean isRay(List<Cell> cells, Geometry geometry, boolean diagonal) {
        return geometry instanceof SquareGrid grid
                && Ray.through(cells, grid)
                        .filter(ray -> ray.isDiagonal() == diagonal)
                        .isPresent()
                && (diagonal
                        || grid.lines().stream()
                                .anyMatch(line -> line.cells().equals(cells)
                                        || line.cells().equals(cells.reversed())));
    }
}
