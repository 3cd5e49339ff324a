package dev.ninesix.model;

import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.model.kind.Kind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Refuses what has no meaning as a puzzle. Clashing givens and impossible sums do have one: no solution. */
public final class WellFormed {
    private WellFormed() {}

    static void check(NamedRules type, Geometry geometry, Board givens, List<Constraint> constraints) {
        type.check(geometry);
        checkBoard(geometry, givens, "/givens");
        Set<Kind> kinds = new HashSet<>();
        List<Constraint> firstOfEachKind = new ArrayList<>();
        for (int i = 0; i < constraints.size(); i++) {
            Constraint constraint = constraints.get(i);
            try {
                checkAlone(geometry, constraint);
            } catch (Refusal fault) {
                throw fault.under("/constraints/" + i);
            }
            if (kinds.add(constraint.kind())) {
                firstOfEachKind.add(constraint);
            }
        }
        firstOfEachKind.forEach(constraint -> constraint.checkAmong(constraints, geometry));
    }

    static void checkBoard(Geometry geometry, Board board, String pointer) {
        checkCount(geometry, board.cellCount(), pointer);
        for (int i = 0; i < board.cellCount(); i++) {
            if (!isEntry(geometry, board.get(i))) {
                throw badEntry(geometry, i, board.get(i)).under(pointer + "/" + i);
            }
        }
    }

    public static void checkCount(Geometry geometry, int count, String pointer) {
        if (count != geometry.cellCount()) {
            String advice = SquareGrid.sizes().stream()
                    .filter(size -> geometry.family() == Family.SUDOKU && size * size == count)
                    .map(size -> ", as in a puzzle with \"size\": " + size)
                    .collect(Collectors.joining());
            throw Fault.INVALID_PUZZLE.at(
                    pointer, "expected " + geometry.cellCount() + " cells, but there are " + count + advice);
        }
    }

    public static boolean isEntry(Geometry geometry, int value) {
        return value >= 0 && value <= geometry.highestEntry();
    }

    public static Refusal badEntry(Geometry geometry, int index, int value) {
        return Fault.INVALID_PUZZLE.because(geometry.name(new Cell(index)) + " holds " + value
                + ", but values run from 1 to " + geometry.highestEntry() + ", with 0 for an empty cell");
    }

    /** What can be told of a constraint without the others. */
    public static void checkAlone(Geometry geometry, Constraint constraint) {
        Kind kind = constraint.kind();
        if (constraint.family() != geometry.family()) {
            String family = geometry.family() == Family.SHESTOKU ? "a Shestoku" : "a sudoku";
            throw Fault.INVALID_PUZZLE.at("/kind", kind.slug() + " is not a constraint of " + family);
        }
        kind.footprint().check(kind, constraint.cells(), constraint.groups(), geometry);
        constraint.check(geometry);
    }
}
