package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Pair;
import dev.ninesix.model.Puzzle;
import java.util.List;
import java.util.stream.Stream;

/** Neighbours on the line differ by at least half the number of digits. It may come back to a cell. */
public record Whisper(List<Cell> cells) implements PairRule {
    public Whisper {
        cells = List.copyOf(cells);
    }

    @Override
    public ConstraintKind kind() {
        return ConstraintKind.WHISPER;
    }

    public static int gap(int size) {
        return (size + 1) / 2;
    }

    @Override
    public Stream<Pair> pairs(Puzzle puzzle) {
        return Pair.along(cells);
    }

    @Override
    public boolean holds(int a, int b, int size) {
        return Math.abs(a - b) >= gap(size);
    }

    @Override
    public String demand(int size) {
        return "digits next to each other on a whisper line differ by at least " + gap(size);
    }
}
