package dev.ninesix.model.constraint;

import dev.ninesix.model.Pair;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import java.util.List;

public record AntiKnight() implements PairRule {
    public static final Kind KIND = Kind.of("anti-knight", Footprint.NONE, AntiKnight.class)
            .pairing((a, b) -> a != b)
            .inFpuzzles(new Notation.Flag("antiknight", new AntiKnight()));

    @Override
    public List<Pair> pairs(Puzzle puzzle) {
        return puzzle.grid().knightMoves();
    }
}
