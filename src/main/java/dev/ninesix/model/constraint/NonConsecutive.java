package dev.ninesix.model.constraint;

import dev.ninesix.model.Pair;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import java.util.List;

public record NonConsecutive() implements PairRule {
    public static final Kind KIND = Kind.of("non-consecutive", Footprint.NONE, NonConsecutive.class)
            .pairing((a, b) -> Math.abs(a - b) != 1)
            .inFpuzzles(new Notation.Special());

    @Override
    public List<Pair> pairs(Puzzle puzzle) {
        return puzzle.grid().edges();
    }
}
