package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Pair;
import dev.ninesix.model.Puzzle;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The line reads the same from both ends. */
public record Palindrome(List<Cell> cells) implements PairRule {
    public Palindrome {
        cells = List.copyOf(cells);
    }

    @Override
    public ConstraintKind kind() {
        return ConstraintKind.PALINDROME;
    }

    @Override
    public Stream<Pair> pairs(Puzzle puzzle) {
        return IntStream.range(0, cells.size() / 2)
                .mapToObj(i -> new Pair(cells.get(i), cells.get(cells.size() - 1 - i)))
                .filter(pair -> !pair.first().equals(pair.second()));
    }

    @Override
    public boolean holds(int a, int b, int size) {
        return a == b;
    }

    @Override
    public String demand(int size) {
        return "a palindrome line reads the same from both ends";
    }
}
