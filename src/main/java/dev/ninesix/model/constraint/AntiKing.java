package dev.ninesix.model.constraint;

import dev.ninesix.model.Pair;
import dev.ninesix.model.Puzzle;
import java.util.stream.Stream;

/** Cells that touch at a corner differ. */
public record AntiKing() implements PairRule {
    @Override
    public ConstraintKind kind() {
        return ConstraintKind.ANTI_KING;
    }

    @Override
    public Stream<Pair> pairs(Puzzle puzzle) {
        return puzzle.grid().corners().stream();
    }

    @Override
    public boolean holds(int a, int b, int size) {
        return a != b;
    }

    @Override
    public String demand(int size) {
        return "cells that touch at a corner hold different digits";
    }
}
