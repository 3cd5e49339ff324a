package dev.ninesix.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cells whose digits all differ. */
public sealed interface DistinctGroup extends Constraint {
    record Region(List<Cell> cells) implements DistinctGroup {
        public static final Kind KIND = Kind.of("region", Footprint.GROUP, Region.class)
                .knownOnSight()
                .drawnAs(clue -> new Figure.Shade(clue.cells()))
                .coloured("#d5f0d8")
                .inFpuzzles(Notation.listing("extraregion", Notation.Form.SORTED_CELLS));

        @Override
        public void state(DemandReceiver demands) {
            demands.distinct(cells);
        }
    }

    record Cage(List<Cell> cells, @Nullable Integer sum) implements DistinctGroup {
        public static final Kind KIND = Kind.of("cage", Footprint.GROUP, Cage.class)
                .knownOnSight()
                .outlined(Figure.Fence.DASHED)
                .inFpuzzles(Notation.listing("killercage", Notation.Form.CELLS));

        @Override
        public void check(Geometry geometry) {
            if (sum != null && sum < 1) {
                throw Fault.INVALID_PUZZLE.at(
                        "/sum", "a cage's sum is at least 1, not " + sum + "; leave it out for a cage without one");
            }
        }

        @Override
        public void state(DemandReceiver demands) {
            demands.reasonedAs(Technique.CAGE_COMBINATION, Technique.CAGE_SUPPORT);
            if (sum == null) {
                demands.distinct(cells);
            } else {
                demands.distinct(cells, sum);
            }
        }
    }

    record Renban(List<Cell> cells) implements DistinctGroup {
        public static final Kind KIND = Kind.of("renban", Footprint.GROUP, Renban.class)
                .outlined(Figure.Fence.ROUNDED)
                .coloured("#8a45cf")
                .inFpuzzles(Notation.listing("renban", Notation.Form.LINES).twinned("Renban", "#F067F0"));

        @Override
        public void state(DemandReceiver demands) {
            demands.reasonedAs(Technique.RENBAN_RANGE, Technique.RENBAN_SUPPORT);
            demands.run(cells);
        }
    }
}
