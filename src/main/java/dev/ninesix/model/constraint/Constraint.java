package dev.ninesix.model.constraint;

import dev.ninesix.model.Blame;
import dev.ninesix.model.Breaches;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Demands;
import dev.ninesix.model.Family;
import dev.ninesix.model.Geometry;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.kind.Direction;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One listed rule of a puzzle. All that is particular to a kind stands in its record, whose components are the fields of
 * its document. {@link Kinds} lists them.
 */
public sealed interface Constraint
        permits PairRule,
                Arrow,
                Between,
                Cage,
                Diagonal,
                Even,
                Jigsaw,
                LittleKiller,
                Odd,
                Region,
                Renban,
                Sandwich,
                Thermo {

    Kind kind();

    default List<Cell> cells() {
        return List.of();
    }

    default @Nullable Integer sum() {
        return null;
    }

    default @Nullable Direction direction() {
        return null;
    }

    /** Refuses fields with no meaning, by a pointer from the constraint. The cells already fit the kind's footprint. */
    default void check(Geometry geometry) {}

    /** The same for what spans constraints, by a pointer from the puzzle. Only the first of each kind is asked. */
    default void checkAmong(List<Constraint> all, Geometry geometry) {}

    /** What a solution must satisfy. */
    void state(Demands demands);

    /** Reports what the board already breaks. Only filled cells are blamed. */
    default void blame(Blame blame) {
        state(new Breaches(this, blame));
    }

    /** Every cell that its demands may name. */
    default List<Cell> scope(Geometry geometry) {
        return cells().isEmpty() ? geometry.cells() : cells();
    }

    /** None for a rule that is only stated in words. */
    default List<Figure> look(Puzzle puzzle) {
        return List.of();
    }

    /** Such as "the cage of 9 at R3C3". */
    default String name(SquareGrid grid) {
        String noun = "the " + kind().wording().noun() + (sum() == null ? "" : " of " + sum());
        if (cells().isEmpty()) {
            return noun;
        }
        return kind().footprint().sense() == Footprint.Sense.ANY
                ? noun + " at " + grid.name(Collections.min(cells()))
                : noun + " from " + grid.name(cells().getFirst());
    }

    default String within(SquareGrid grid) {
        return "in " + name(grid);
    }

    /** What it asks, as a clause. */
    default String rule(SquareGrid grid) {
        return kind().wording().rule(null, grid.size());
    }

    default Family family() {
        return Family.SUDOKU;
    }

    default boolean replacesBoxes() {
        return false;
    }
}
