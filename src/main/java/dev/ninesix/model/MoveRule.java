package dev.ninesix.model;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A rule on every two cells of the grid that are one move apart. */
public sealed interface MoveRule extends PairRule {
    record AntiKnight() implements MoveRule {
        public static final Kind KIND = Kind.of("anti-knight", Footprint.NONE, AntiKnight.class)
                .pairing((a, b) -> a != b)
                .inFpuzzles(new Notation.Flag("antiknight", new AntiKnight()));

        @Override
        public List<Pair> pairs(Puzzle puzzle) {
            return puzzle.grid().knightMoves();
        }
    }

    record AntiKing() implements MoveRule {
        public static final Kind KIND = Kind.of("anti-king", Footprint.NONE, AntiKing.class)
                .pairing((a, b) -> a != b)
                .inFpuzzles(new Notation.Flag("antiking", new AntiKing()));

        @Override
        public List<Pair> pairs(Puzzle puzzle) {
            return puzzle.grid().corners();
        }
    }

    /** With no digits listed, it is every digit. */
    record AntiQueen(List<Integer> digits) implements MoveRule {
        public static final Kind KIND = Kind.of("anti-queen", Footprint.NONE, AntiQueen.class);

        @Override
        public void check(Geometry geometry) {
            if (!digits.isEmpty()) {
                FieldChecks.checkDigits(digits, geometry.size(), "/digits", geometry);
            }
        }

        @Override
        public PairTest test(int size) {
            return (a, b) -> a != b || !(digits.isEmpty() || digits.contains(a));
        }

        @Override
        public List<Pair> pairs(Puzzle puzzle) {
            return puzzle.grid()
                    .pairs(IntStream.range(1, puzzle.grid().height())
                            .boxed()
                            .flatMap(far -> Stream.of(new Place(far, -far), new Place(far, far)))
                            .toList());
        }

        @Override
        public Message rule(SquareGrid grid) {
            return new Message(
                    KIND.key("rule-of-one"),
                    Term.anyOf(Digits.matching(grid.size(), digit -> digits.isEmpty() || digits.contains(digit))));
        }

        @Override
        public List<Figure> look(Puzzle puzzle) {
            return List.of(new Figure.Note("", rule(puzzle.grid())));
        }
    }

    record NonConsecutive() implements MoveRule {
        public static final Kind KIND = Kind.of("non-consecutive", Footprint.NONE, NonConsecutive.class)
                .pairing((a, b) -> Math.abs(a - b) != 1)
                .inFpuzzles(new Notation.Special());

        @Override
        public List<Pair> pairs(Puzzle puzzle) {
            return puzzle.grid().edges();
        }
    }
}
