package dev.ninesix.model;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Says that every mark of some family is drawn, so the cells on a bare edge fit none of those marks. */
public sealed interface NegativeRule extends PairRule {
    /** Whether the constraint is a mark of this rule's family, and so lifts it from an edge. */
    default boolean isLiftedBy(Constraint constraint) {
        boolean ofLetters = this instanceof AllXvGiven || this instanceof AllXGiven || this instanceof AllVGiven;
        return ofLetters ? constraint instanceof Letter : constraint instanceof Dot;
    }

    @Override
    default List<Pair> pairs(Puzzle puzzle) {
        Set<Pair> marked = new HashSet<>();
        for (Constraint constraint : puzzle.constraints()) {
            if (isLiftedBy(constraint)) {
                marked.add(Pair.of(constraint.cells()).sorted());
            }
        }
        return puzzle.grid().edges().stream()
                .filter(edge -> !marked.contains(edge))
                .toList();
    }

    record AllDotsGiven() implements NegativeRule {
        public static final Kind KIND = Kind.of("all-dots-given", Footprint.NONE, AllDotsGiven.class)
                .pairing(noneOf(Dot.WhiteDot.KIND, Dot.BlackDot.KIND))
                .inFpuzzles(new Notation.Special());
    }

    record AllWhiteDotsGiven() implements NegativeRule {
        public static final Kind KIND = Kind.of("all-white-dots-given", Footprint.NONE, AllWhiteDotsGiven.class)
                .pairing(noneOf(Dot.WhiteDot.KIND))
                .inFpuzzles(new Notation.Special());
    }

    record AllBlackDotsGiven() implements NegativeRule {
        public static final Kind KIND = Kind.of("all-black-dots-given", Footprint.NONE, AllBlackDotsGiven.class)
                .pairing(noneOf(Dot.BlackDot.KIND))
                .inFpuzzles(new Notation.Special());
    }

    record AllXvGiven() implements NegativeRule {
        public static final Kind KIND = Kind.of("all-xv-given", Footprint.NONE, AllXvGiven.class)
                .pairing(noneOf(Letter.XMark.KIND, Letter.VMark.KIND))
                .inFpuzzles(new Notation.Special());
    }

    record AllXGiven() implements NegativeRule {
        public static final Kind KIND =
                Kind.of("all-x-given", Footprint.NONE, AllXGiven.class).pairing(noneOf(Letter.XMark.KIND));
    }

    record AllVGiven() implements NegativeRule {
        public static final Kind KIND =
                Kind.of("all-v-given", Footprint.NONE, AllVGiven.class).pairing(noneOf(Letter.VMark.KIND));
    }

    private static PairTest noneOf(Kind... marks) {
        return (a, b) -> Stream.of(marks).noneMatch(mark -> mark.pairTest().holds(a, b));
    }
}
