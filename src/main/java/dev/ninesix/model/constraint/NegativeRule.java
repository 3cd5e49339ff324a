package dev.ninesix.model.constraint;

import dev.ninesix.model.Pair;
import dev.ninesix.model.Puzzle;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;

/** Says that every mark of some family is drawn, so the cells on a bare edge fit none of those marks. */
public sealed interface NegativeRule extends PairRule permits AllXvGiven, AllDotsGiven {
    /** Whether the mark is of this rule's family, and so lifts it from an edge. */
    boolean isLiftedBy(EdgeMark mark);

    @Override
    default Stream<Pair> pairs(Puzzle puzzle) {
        Set<Pair> marked = new HashSet<>();
        for (Constraint constraint : puzzle.constraints()) {
            if (constraint instanceof EdgeMark mark && isLiftedBy(mark)) {
                marked.add(mark.edge());
            }
        }
        return puzzle.grid().edges().stream().filter(edge -> !marked.contains(edge));
    }
}
