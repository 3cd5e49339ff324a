package dev.ninesix.model;

import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.model.constraint.ConstraintKind;
import dev.ninesix.model.constraint.Jigsaw;
import dev.ninesix.model.constraint.Palindrome;
import dev.ninesix.model.constraint.Whisper;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Refuses what has no meaning as a puzzle. Clashing givens and impossible sums do have one: no solution. */
final class WellFormed {
    private WellFormed() {}

    static void check(PuzzleType type, Geometry geometry, Board givens, List<Constraint> constraints) {
        if ((type == PuzzleType.SHESTOKU) != (geometry instanceof HexBoard)) {
            throw new MalformedPuzzleException("/type", "a Shestoku has hexagons, and every other type a square grid");
        }
        if (type == PuzzleType.HYPER && geometry.size() != 9) {
            throw new MalformedPuzzleException("/size", "a hyper sudoku has size 9, not " + geometry.size());
        }
        checkBoard(geometry, givens, "/givens");
        for (int i = 0; i < constraints.size(); i++) {
            try {
                checkConstraint(geometry, constraints.get(i));
            } catch (MalformedPuzzleException fault) {
                throw fault.under("/constraints/" + i);
            }
        }
        checkJigsaw(geometry, constraints);
    }

    static void checkBoard(Geometry geometry, Board board, String pointer) {
        if (board.cellCount() != geometry.cellCount()) {
            throw new MalformedPuzzleException(
                    pointer, "expected " + geometry.cellCount() + " cells, but there are " + board.cellCount());
        }
        for (int i = 0; i < board.cellCount(); i++) {
            if (board.get(i) < 0 || board.get(i) > geometry.highestEntry()) {
                throw new MalformedPuzzleException(
                        pointer + "/" + i,
                        geometry.name(new Cell(i)) + " holds " + board.get(i) + ", but values run from 1 to "
                                + geometry.highestEntry() + ", with 0 for an empty cell");
            }
        }
    }

    private static void checkConstraint(Geometry geometry, Constraint constraint) {
        ConstraintKind kind = constraint.kind();
        if ((kind == ConstraintKind.CONNECTOR) != (geometry instanceof HexBoard)) {
            String family = geometry instanceof HexBoard ? "a Shestoku" : "a sudoku";
            throw new MalformedPuzzleException("/kind", kind.slug() + " is not a constraint of " + family);
        }
        if (kind.fewestCells() > 0) {
            checkCells(geometry, constraint);
        }
        constraint.checkShape(geometry);
    }

    private static void checkCells(Geometry geometry, Constraint constraint) {
        List<Cell> cells = constraint.cells();
        ConstraintKind kind = constraint.kind();
        if (cells.size() < kind.fewestCells()) {
            String least = kind.fewestCells() == 1 ? "one cell" : kind.fewestCells() + " cells";
            throw new MalformedPuzzleException("/cells", kind.slug() + " needs at least " + least);
        }
        BitSet seen = new BitSet();
        boolean mayReturn = constraint instanceof Whisper || constraint instanceof Palindrome;
        for (int i = 0; i < cells.size(); i++) {
            Cell cell = cells.get(i);
            if (cell.index() < 0 || cell.index() >= geometry.cellCount()) {
                throw new MalformedPuzzleException("/cells/" + i, "there is no cell with the index " + cell.index());
            }
            if (seen.get(cell.index()) && (!mayReturn || cell.equals(cells.get(i - 1)))) {
                throw new MalformedPuzzleException(
                        "/cells/" + i,
                        geometry.name(cell) + " is named twice " + (mayReturn ? "running " : "") + "in one "
                                + kind.slug());
            }
            seen.set(cell.index());
        }
    }

    private static void checkJigsaw(Geometry geometry, List<Constraint> constraints) {
        Set<Set<Cell>> regions = new HashSet<>();
        Set<Cell> covered = new HashSet<>();
        for (int i = 0; i < constraints.size(); i++) {
            if (constraints.get(i) instanceof Jigsaw region && regions.add(Set.copyOf(region.cells()))) {
                for (Cell cell : region.cells()) {
                    if (!covered.add(cell)) {
                        throw new MalformedPuzzleException(
                                "/constraints/" + i + "/cells/" + region.cells().indexOf(cell),
                                geometry.name(cell) + " is in two jigsaw regions");
                    }
                }
            }
        }
        if (!regions.isEmpty() && regions.size() != geometry.size()) {
            throw new MalformedPuzzleException(
                    "/constraints", "a jigsaw needs " + geometry.size() + " regions, but there are " + regions.size());
        }
    }
}
