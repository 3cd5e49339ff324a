package dev.ninesix.model;

import java.util.List;

/** A mark that lifts the negative rules of dots from its edge. */
public sealed interface Dot extends PairRule {
    record WhiteDot(List<Cell> cells) implements Dot {
        public static final Kind KIND = Kind.of("white-dot", Footprint.EDGE, WhiteDot.class)
                .knownOnSight()
                .pairing((a, b) -> Math.abs(a - b) == 1)
                .marked(Figure.Sign.WHITE_DOT, "")
                .coloured("#ffffff")
                .inFpuzzles(Notation.listing("difference", Notation.Form.CELLS).valued(size -> "1"));
    }

    record BlackDot(List<Cell> cells) implements Dot {
        public static final Kind KIND = Kind.of("black-dot", Footprint.EDGE, BlackDot.class)
                .knownOnSight()
                .pairing((a, b) -> a == 2 * b || b == 2 * a)
                .marked(Figure.Sign.BLACK_DOT, "")
                .inFpuzzles(Notation.listing("ratio", Notation.Form.CELLS).valued(size -> "2"));
    }

    record Difference(List<Cell> cells, int value) implements NumberedRule, Dot {
        public static final Kind KIND = Kind.of("difference", Footprint.EDGE, Difference.class)
                .marked(Figure.Sign.WHITE_DOT, "")
                .inFpuzzles(Notation.listing("difference", Notation.Form.CELLS));

        @Override
        public PairTest test(int size) {
            return (a, b) -> Math.abs(a - b) == value;
        }
    }

    record Ratio(List<Cell> cells, int value) implements NumberedRule, Dot {
        public static final Kind KIND = Kind.of("ratio", Footprint.EDGE, Ratio.class)
                .marked(Figure.Sign.BLACK_DOT, "")
                .inFpuzzles(Notation.listing("ratio", Notation.Form.CELLS));

        @Override
        public PairTest test(int size) {
            return (a, b) -> a == (long) value * b || b == (long) value * a;
        }
    }
}
