package dev.ninesix.model.constraint;

import dev.ninesix.model.Pair;
import dev.ninesix.model.Puzzle;
import java.util.stream.Stream;

/** Cells that share an edge do not differ by 1. */
public record NonConsecutive() implements PairRule {
    @Override
    public ConstraintKind kind() {
        return ConstraintKind.NON_CONSECUTIVE;
    }

    @Override
    public Stream<Pair> pairs(Puzzle puzzle) {
        return puzzle.grid().edges().stream();
    }

    @Override
    public boolean holds(int a, int b, int size) {
        return Math.abs(a - b) != 1;
    }

    @Override
    public String demand(int size) {
        return "cells that share an edge never hold consecutive digits";
    }
}
