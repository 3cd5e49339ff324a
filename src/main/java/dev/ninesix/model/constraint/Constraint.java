package dev.ninesix.model.constraint;

import dev.ninesix.model.Board;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Conflict;
import dev.ninesix.model.Geometry;
import dev.ninesix.model.Puzzle;
import java.util.List;
import java.util.stream.Stream;

/** One listed rule of a puzzle. No switch over it has a default, so the compiler lists what a new rule needs. */
public sealed interface Constraint
        permits PairRule, Diagonal, Region, Jigsaw, Renban, Cage, Parity, Thermo, Arrow, Sandwich, Connector {
    ConstraintKind kind();

    /** The cells that the document lists; none for a rule on the whole grid. */
    default List<Cell> cells() {
        return List.of();
    }

    /** What the board, givens included, already breaks. Only filled cells are blamed. */
    Stream<Conflict> conflicts(Puzzle puzzle, Board board);

    /**
     * Refuses a shape that has no meaning for this rule. The cells are known to be on the board and distinct.
     *
     * @throws MalformedPuzzleException with a pointer from this constraint
     */
    default void checkShape(Geometry geometry) {}
}
