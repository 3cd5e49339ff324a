package dev.ninesix.network;

import dev.ninesix.model.Constraint;
import dev.ninesix.model.House;
import dev.ninesix.model.Technique;
import java.util.List;

/** The visible rule behind a demand. Engines pass it along; only the wording of a step looks inside. */
public sealed interface Origin {
    /** Whether it is a row, a column, a box, or a region in place of one. */
    default boolean isFrame() {
        return this instanceof Grid
                || (this instanceof Listed listed && listed.constraint().replacesBoxes());
    }

    /** For any demand but a house. */
    default Listed listed() {
        return (Listed) this;
    }

    default Constraint constraint() {
        return listed().constraint();
    }

    /** A row, a column or a box. */
    record Grid(House house) implements Origin {}

    /** A constraint, with its index in the puzzle's list and the names of the steps on its demands. */
    record Listed(int index, Constraint constraint, Technique atSight, Technique bySupport) implements Origin {
        /** Whether it has cells of its own, unlike a rule on the whole grid. */
        public boolean isDrawn() {
            return !constraint.listedCells().isEmpty();
        }
    }

    /** What is left of some rows or columns, or of the whole grid, once other houses are taken out. */
    record Derived(List<Origin> within, List<Origin> without) implements Origin {}
}
