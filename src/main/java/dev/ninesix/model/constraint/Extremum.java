package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Pair;
import dev.ninesix.model.PairTest;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.kind.Figure;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/** Cells that are higher, or lower, than each edge neighbour that no constraint of the same kind marks. */
public sealed interface Extremum extends PairRule permits Maximum, Minimum {
    /** The higher cell first. */
    Pair ordered(Cell marked, Cell neighbour);

    @Override
    default PairTest test(int size) {
        return (a, b) -> a > b;
    }

    @Override
    default List<Pair> pairs(Puzzle puzzle) {
        BitSet marked = new BitSet();
        for (Constraint constraint : puzzle.constraints()) {
            if (constraint.kind().equals(kind())) {
                constraint.cells().forEach(cell -> marked.set(cell.index()));
            }
        }
        return cells().stream()
                .flatMap(cell -> puzzle.grid().neighbours(cell).stream()
                        .filter(neighbour -> !marked.get(neighbour.index()))
                        .map(neighbour -> ordered(cell, neighbour)))
                .toList();
    }

    @Override
    default List<Figure> look(Puzzle puzzle) {
        return Stream.<Figure>concat(
                        Stream.of(new Figure.Tint(cells())),
                        pairs(puzzle).stream().map(pair -> new Figure.OnEdge(pair, Figure.Sign.CHEVRON, "")))
                .toList();
    }
}
