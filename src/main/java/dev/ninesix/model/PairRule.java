package dev.ninesix.model;

import java.util.List;

/** A rule that asks the same of each of some pairs of cells: by default, of each listed cell and the next. */
public sealed interface PairRule extends Constraint
        permits Clone, Connector, Dot, Extremum, GreaterThan, Letter, MoveRule, NegativeRule, PairLine, PairTable {
    /** The kind's, unless it depends on the clue or on the size. */
    default PairTest test(int size) {
        return kind().pairTest();
    }

    default List<Pair> pairs(Puzzle puzzle) {
        return kind().footprint().sense() == Footprint.Sense.ANY
                ? List.of(Pair.of(cells()).sorted())
                : Pair.along(cells());
    }

    @Override
    default void state(DemandReceiver demands) {
        demands.relate(pairs(demands.puzzle()), test(demands.puzzle().size()));
    }

    @Override
    default Term name(SquareGrid grid) {
        return Term.name("clue.the", kind().noun());
    }
}
