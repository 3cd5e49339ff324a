package dev.ninesix.model.constraint;

import dev.ninesix.model.Pair;
import dev.ninesix.model.PairTest;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import dev.ninesix.model.kind.Wording;
import java.util.List;

public record AntiKing() implements PairRule {
    public static final Kind KIND = Kind.of(
                    "anti-king",
                    Footprint.NONE,
                    fields -> new AntiKing(),
                    Wording.of("anti-king rule", "cells that touch at a corner hold different digits"))
            .inFpuzzles(new Notation.Flag("antiking", new AntiKing()));

    @Override
    public Kind kind() {
        return KIND;
    }

    @Override
    public List<Pair> pairs(Puzzle puzzle) {
        return puzzle.grid().corners();
    }

    @Override
    public PairTest test(int size) {
        return (a, b) -> a != b;
    }
}
