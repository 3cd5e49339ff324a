package dev.ninesix.model;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A clue that divides its cells into parts with one total. */
public sealed interface EqualTotals extends Constraint {
    record EqualSums(List<List<Cell>> groups) implements EqualTotals {
        public static final Kind KIND =
                Kind.of("equal-sums", Footprint.GROUPS, EqualSums.class).coloured("#1f7a8c");

        @Override
        public void state(DemandReceiver demands) {
            demands.equate(groups);
        }

        @Override
        public List<Figure> look(Puzzle puzzle) {
            String label = "=" + puzzle.letterOf(this);
            return groups.stream()
                    .<Figure>map(group -> new Figure.Outline(group, Figure.Fence.PLAIN, label))
                    .toList();
        }
    }

    record RegionSum(List<Cell> cells) implements EqualTotals {
        public static final Kind KIND = Kind.of("region-sum", Footprint.line(2), RegionSum.class)
                .coloured("#7cc8f2")
                .drawnInFpuzzles("regionsumline", Notation.Form.LINES);

        @Override
        public void state(DemandReceiver demands) {
            int[] regions = demands.puzzle().grid().regions(demands.puzzle());
            List<List<Cell>> pieces = new ArrayList<>();
            for (int start = 0, end = 1; end <= cells.size(); end++) {
                if (end == cells.size()
                        || regions[cells.get(end).index()]
                                != regions[cells.get(start).index()]) {
                    pieces.add(cells.subList(start, end));
                    start = end;
                }
            }
            demands.equate(pieces);
        }
    }

    record Zipper(List<Cell> cells) implements EqualTotals {
        public static final Kind KIND = Kind.of("zipper", Footprint.line(2), Zipper.class)
                .coloured("#c9b8f0")
                .drawnInFpuzzles("zipperline", Notation.Form.LINES);

        @Override
        public void state(DemandReceiver demands) {
            demands.equate(IntStream.range(0, (cells.size() + 1) / 2)
                    .mapToObj(i -> Stream.of(cells.get(i), cells.reversed().get(i))
                            .distinct()
                            .toList())
                    .toList());
        }

        @Override
        public List<Figure> look(Puzzle puzzle) {
            Figure line = new Figure.Line(cells, Figure.Stroke.SOLID);
            return cells.size() % 2 == 0 ? List.of(line) : List.of(line, new Figure.Knot(cells.get(cells.size() / 2)));
        }
    }
}
