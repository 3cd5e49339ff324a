package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Pair;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import java.util.List;
import java.util.stream.IntStream;

public record Palindrome(List<Cell> cells) implements PairRule {
    public static final Kind KIND = Kind.of("palindrome", Footprint.WANDERING_LINE, Palindrome.class)
            .pairing((a, b) -> a == b)
            .stroked(Figure.Stroke.BROAD, Figure.Cap.PLAIN, Figure.Cap.PLAIN)
            .coloured("#c6a4ec")
            .inFpuzzles(Notation.listing("palindrome", Notation.Form.LINES));

    @Override
    public List<Pair> pairs(Puzzle puzzle) {
        return IntStream.range(0, cells.size() / 2)
                .mapToObj(i -> new Pair(cells.get(i), cells.get(cells.size() - 1 - i)))
                .filter(pair -> !pair.first().equals(pair.second()))
                .toList();
    }
}
