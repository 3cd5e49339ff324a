package dev.ninesix.model;

import java.util.List;

/** Cells that add up to a number, or to the digits of other cells. Digits may repeat. */
public sealed interface Addition extends Constraint {
    record Sum(List<Cell> cells, int sum) implements NumberedRule, Addition {
        public static final Kind KIND =
                Kind.of("sum", Footprint.GROUP, Sum.class).outlined(Figure.Fence.PLAIN);

        @Override
        public void state(DemandReceiver demands) {
            demands.linear(cells, List.of(), sum);
        }
    }

    record LittleKiller(List<Cell> cells, int sum) implements Addition {
        public static final Kind KIND = Kind.of(
                        "little-killer",
                        new Footprint(1, Footprint.Sense.DIRECTED, Footprint.Arrangement.DIAGONAL),
                        LittleKiller.class)
                .inFpuzzles(Notation.listing("littlekillersum", Notation.Form.OUTSIDE));

        @Override
        public void state(DemandReceiver demands) {
            demands.linear(cells, List.of(), sum);
        }
    }

    /** The circle is the first cell. Digits may repeat. */
    record Arrow(List<Cell> cells) implements Addition {
        public static final Kind KIND = Kind.of("arrow", Footprint.line(2).directed(), Arrow.class)
                .knownOnSight()
                .stroked(Figure.Stroke.THIN, Figure.Cap.CIRCLE, Figure.Cap.ARROWHEAD)
                .coloured("#7b8494")
                .inFpuzzles(Notation.listing("arrow", Notation.Form.ARROW));

        @Override
        public void state(DemandReceiver demands) {
            demands.reasonedAs(Technique.ARROW_RANGE, Technique.ARROW_SUPPORT);
            demands.linear(cells.subList(1, cells.size()), cells.subList(0, 1), 0);
        }
    }

    record DoubleArrow(List<Cell> cells) implements Addition {
        public static final Kind KIND = Kind.of("double-arrow", Footprint.line(3), DoubleArrow.class)
                .stroked(Figure.Stroke.THIN, Figure.Cap.BARBED_CIRCLE, Figure.Cap.BARBED_CIRCLE)
                .coloured("#7b8494")
                .drawnInFpuzzles("doublearrow", Notation.Form.LINES);

        @Override
        public void state(DemandReceiver demands) {
            demands.reasonedAs(Technique.ARROW_RANGE, Technique.ARROW_SUPPORT);
            demands.linear(cells.subList(1, cells.size() - 1), List.of(cells.getFirst(), cells.getLast()), 0);
        }
    }
}
