package dev.ninesix.model;

import java.util.List;
import java.util.stream.IntStream;

/** A line that asks the same of pairs of its cells. */
public sealed interface PairLine extends PairRule {
    record Whisper(List<Cell> cells) implements PairLine {
        public static final Kind KIND = Kind.of("whisper", Footprint.WANDERING_LINE, Whisper.class)
                .numbered(Whisper::gap)
                .coloured("#6fd487")
                .inFpuzzles(Notation.listing("whispers", Notation.Form.LINES)
                        .valued(size -> String.valueOf(gap(size)))
                        .twinned("German Whispers", "#67F067"));

        public static int gap(int size) {
            return (size + 1) / 2;
        }

        @Override
        public PairTest test(int size) {
            return (a, b) -> Math.abs(a - b) >= gap(size);
        }
    }

    record GapLine(List<Cell> cells, int value) implements NumberedRule, PairLine {
        public static final Kind KIND = Kind.of("gap-line", Footprint.WANDERING_LINE, GapLine.class)
                .coloured("#ffb35c")
                .drawnInFpuzzles("whispers", Notation.Form.LINES);

        @Override
        public PairTest test(int size) {
            return (a, b) -> Math.abs(a - b) >= value;
        }

        @Override
        public List<Figure> look(Puzzle puzzle) {
            return List.of(new Figure.Line(cells, Figure.Stroke.SOLID), new Figure.Tag(cells.getFirst(), value + "+"));
        }
    }

    record ParityLine(List<Cell> cells) implements PairLine {
        public static final Kind KIND = Kind.of("parity-line", Footprint.WANDERING_LINE, ParityLine.class)
                .pairing((a, b) -> (a + b) % 2 == 1)
                .coloured("#f59a9a");
    }

    /** The bulb is the first cell. */
    record SlowThermo(List<Cell> cells) implements PairLine {
        public static final Kind KIND = Kind.of("slow-thermo", Footprint.line(2).directed(), SlowThermo.class)
                .pairing((a, b) -> a <= b)
                .stroked(Figure.Stroke.WIDE, Figure.Cap.HOLLOW_BULB, Figure.Cap.PLAIN)
                .coloured("#bfd8d5")
                .drawnInFpuzzles("slowthermometer", Notation.Form.LINES);
    }

    record Palindrome(List<Cell> cells) implements PairLine {
        public static final Kind KIND = Kind.of("palindrome", Footprint.WANDERING_LINE, Palindrome.class)
                .pairing((a, b) -> a == b)
                .stroked(Figure.Stroke.BROAD, Figure.Cap.PLAIN, Figure.Cap.PLAIN)
                .coloured("#c6a4ec")
                .inFpuzzles(Notation.listing("palindrome", Notation.Form.LINES));

        @Override
        public List<Pair> pairs(Puzzle puzzle) {
            return IntStream.range(0, cells.size() / 2)
                    .mapToObj(i -> new Pair(cells.get(i), cells.get(cells.size() - 1 - i)))
                    .filter(pair -> !pair.first().equals(pair.second()))
                    .toList();
        }
    }

    record Nabner(List<Cell> cells) implements PairLine {
        public static final Kind KIND = Kind.of("nabner", Footprint.line(2), Nabner.class)
                .pairing((a, b) -> Math.abs(a - b) > 1)
                .coloured("#ecd45c")
                .drawnInFpuzzles("nabner", Notation.Form.LINES);

        @Override
        public List<Pair> pairs(Puzzle puzzle) {
            return IntStream.range(1, cells.size())
                    .boxed()
                    .flatMap(apart -> Pair.apart(cells, apart).stream())
                    .toList();
        }

        /** A line with no room to spare holds the odd digits, and a longer one holds nothing. */
        @Override
        public void state(DemandReceiver demands) {
            int spare = demands.puzzle().size() - (2 * cells.size() - 1);
            if (spare >= 0) {
                PairLine.super.state(demands);
            }
            if (spare <= 0) {
                demands.allow(cells, digit -> spare == 0 && digit % 2 == 1);
            }
        }

        @Override
        public void blame(ConflictCollector blame) {
            PairLine.super.state(new DemandChecker(this, blame));
        }
    }
}
