package dev.ninesix.model;

import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/** Cells that are higher, or lower, than each edge neighbour that no constraint of the same kind marks. */
public sealed interface Extremum extends PairRule {
    /** The higher cell first. */
    @Override
    default List<Pair> pairs(Puzzle puzzle) {
        BitSet marked = new BitSet();
        cells().forEach(cell -> marked.set(cell.index()));
        for (Constraint constraint : puzzle.constraints()) {
            if (constraint.kind().equals(kind())) {
                constraint.cells().forEach(cell -> marked.set(cell.index()));
            }
        }
        return cells().stream()
                .flatMap(cell -> puzzle.grid().neighbours(cell).stream()
                        .filter(neighbour -> !marked.get(neighbour.index()))
                        .map(neighbour ->
                                this instanceof Maximum ? new Pair(cell, neighbour) : new Pair(neighbour, cell)))
                .toList();
    }

    @Override
    default List<Figure> look(Puzzle puzzle) {
        return Stream.<Figure>concat(
                        Stream.of(new Figure.Tint(cells())),
                        pairs(puzzle).stream().map(pair -> new Figure.OnEdge(pair, Figure.Sign.CHEVRON, "")))
                .toList();
    }

    record Maximum(List<Cell> cells) implements Extremum {
        public static final Kind KIND = Kind.of("maximum", Footprint.GROUP, Maximum.class)
                .pairing((a, b) -> a > b)
                .coloured("#d9dde4")
                .inFpuzzles(Notation.listing("maximum", Notation.Form.EACH_CELL));
    }

    record Minimum(List<Cell> cells) implements Extremum {
        public static final Kind KIND = Kind.of("minimum", Footprint.GROUP, Minimum.class)
                .pairing((a, b) -> a > b)
                .coloured("#efe6d8")
                .inFpuzzles(Notation.listing("minimum", Notation.Form.EACH_CELL));
    }
}
