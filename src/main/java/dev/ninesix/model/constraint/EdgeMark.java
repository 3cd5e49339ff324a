package dev.ninesix.model.constraint;

import dev.ninesix.model.Geometry;
import dev.ninesix.model.MalformedPuzzleException;
import dev.ninesix.model.Pair;
import dev.ninesix.model.Puzzle;
import java.util.stream.Stream;

/** A dot or a letter on the edge between two cells. */
public sealed interface EdgeMark extends PairRule permits XMark, VMark, WhiteDot, BlackDot {
    /** The two cells, lower index first. */
    default Pair edge() {
        return new Pair(cells().get(0), cells().get(1)).sorted();
    }

    @Override
    default Stream<Pair> pairs(Puzzle puzzle) {
        return Stream.of(edge());
    }

    @Override
    default void checkShape(Geometry geometry) {
        if (cells().size() != 2 || !geometry.touch(cells().get(0), cells().get(1))) {
            throw new MalformedPuzzleException("/cells", kind().slug() + " needs exactly two cells that share an edge");
        }
    }
}
