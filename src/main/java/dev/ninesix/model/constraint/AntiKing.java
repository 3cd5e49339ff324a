package dev.ninesix.model.constraint;

import dev.ninesix.model.Pair;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import java.util.List;

public record AntiKing() implements PairRule {
    public static final Kind KIND = Kind.of("anti-king", Footprint.NONE, AntiKing.class)
            .pairing((a, b) -> a != b)
            .inFpuzzles(new Notation.Flag("antiking", new AntiKing()));

    @Override
    public List<Pair> pairs(Puzzle puzzle) {
        return puzzle.grid().corners();
    }
}
