package dev.ninesix.model;

import java.util.List;

/** A mark that lifts the negative rules of X and V from its edge. */
public sealed interface Letter extends PairRule {
    record XMark(List<Cell> cells) implements Letter {
        public static final Kind KIND = Kind.of("x-mark", Footprint.EDGE, XMark.class)
                .knownOnSight()
                .pairing((a, b) -> a + b == 10)
                .marked(Figure.Sign.LETTER, "X")
                .inFpuzzles(Notation.listing("xv", Notation.Form.LETTERED).valued(size -> "X"));
    }

    record VMark(List<Cell> cells) implements Letter {
        public static final Kind KIND = Kind.of("v-mark", Footprint.EDGE, VMark.class)
                .knownOnSight()
                .pairing((a, b) -> a + b == 5)
                .marked(Figure.Sign.LETTER, "V")
                .inFpuzzles(Notation.listing("xv", Notation.Form.LETTERED).valued(size -> "V"));
    }
}
