package dev.ninesix.model;

import java.util.List;
import java.util.Optional;

/** A line whose two ends bound each of its other digits. */
public sealed interface EndedLine extends Constraint {
    record Between(List<Cell> cells) implements EndedLine {
        public static final Kind KIND = Kind.of("between", Footprint.line(3), Between.class)
                .stroked(Figure.Stroke.THIN, Figure.Cap.CIRCLE, Figure.Cap.CIRCLE)
                .coloured("#7b8494")
                .inFpuzzles(Notation.listing("betweenline", Notation.Form.LINES));

        /** Reads the two ends and an inner cell. The state has a bit for each end. */
        private static final Automaton.Deterministic INSIDE = (ends, place, digit) -> {
            if (place < 2) {
                return ends | Digits.mask(digit);
            }
            return Digits.lowest(ends) < digit && digit < Digits.highest(ends) ? 0 : Automaton.Deterministic.REJECT;
        };

        @Override
        public void state(DemandReceiver demands) {
            List<Cell> inner = cells.subList(1, cells.size() - 1);
            inner.forEach(cell -> demands.accept(List.of(cells.getFirst(), cells.getLast(), cell), INSIDE));
            // Inner cells of one house differ, so the ends leave room for as many digits.
            demands.deduce(() -> {
                int crowd = demands.puzzle().grid().houses(demands.puzzle()).stream()
                        .mapToInt(house -> house.cells().size()
                                - Cell.without(house.cells(), inner).size())
                        .max()
                        .orElse(0);
                if (crowd > 1) {
                    demands.relate(List.of(new Pair(cells.getFirst(), cells.getLast())), new Room(crowd));
                }
            });
        }

        @Override
        public Optional<Message> rule(List<Term> names, SquareGrid grid) {
            return Optional.of(new Message(KIND.key("rule-of-cells"), Term.and(names.subList(0, 2)), names.get(2)));
        }

        private record Room(int digits) implements PairTest {
            @Override
            public boolean holds(int a, int b) {
                return Math.abs(a - b) > digits;
            }

            @Override
            public Optional<PartialMessage> asks(boolean ofFirst, Term other) {
                return Optional.of(
                        new PartialMessage(KIND.key("room"), other, Term.number(digits + 1), Term.number(digits)));
            }
        }
    }

    record Lockout(List<Cell> cells) implements EndedLine {
        public static final Kind KIND = Kind.of("lockout", Footprint.line(3), Lockout.class)
                .stroked(Figure.Stroke.THIN, Figure.Cap.DIAMOND, Figure.Cap.DIAMOND)
                .numbered(size -> size / 2)
                .coloured("#4a78d0")
                .drawnInFpuzzles("lockout", Notation.Form.LINES);

        @Override
        public void state(DemandReceiver demands) {
            BeyondEnds outside = new BeyondEnds(demands.puzzle().size() / 2);
            for (Cell inner : cells.subList(1, cells.size() - 1)) {
                demands.accept(List.of(cells.getFirst(), cells.getLast(), inner), outside);
            }
        }

        @Override
        public Optional<Message> rule(List<Term> names, SquareGrid grid) {
            return Optional.of(new Message(
                    KIND.key("rule-of-cells"),
                    Term.and(names.subList(0, 2)),
                    names.get(2),
                    Term.number(grid.size() / 2)));
        }

        /** Reads the two ends and an inner cell. The state has a bit for each end. */
        private record BeyondEnds(int gap) implements Automaton.Deterministic {
            @Override
            public int next(int ends, int place, int digit) {
                if (place == 2) {
                    return digit < Digits.lowest(ends) || digit > Digits.highest(ends) ? 0 : REJECT;
                }
                return place == 1 && Math.abs(Digits.lowest(ends) - digit) < gap ? REJECT : ends | Digits.mask(digit);
            }
        }
    }
}
