package dev.ninesix.model.constraint;

import dev.ninesix.model.Pair;
import dev.ninesix.model.Puzzle;
import java.util.stream.Stream;

/** Cells a knight's move apart differ. */
public record AntiKnight() implements PairRule {
    @Override
    public ConstraintKind kind() {
        return ConstraintKind.ANTI_KNIGHT;
    }

    @Override
    public Stream<Pair> pairs(Puzzle puzzle) {
        return puzzle.grid().knightMoves().stream();
    }

    @Override
    public boolean holds(int a, int b, int size) {
        return a != b;
    }

    @Override
    public String demand(int size) {
        return "cells a knight's move apart hold different digits";
    }
}
