package dev.ninesix.model;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Two cells that one rule relates. */
public record Pair(Cell first, Cell second) {
    /** Each cell of a line with the next. */
    public static Stream<Pair> along(List<Cell> line) {
        return IntStream.range(1, line.size()).mapToObj(i -> new Pair(line.get(i - 1), line.get(i)));
    }

    /** The same two cells with the lower index first, for comparing pairs whose order means nothing. */
    public Pair sorted() {
        return first.index() <= second.index() ? this : new Pair(/* first= */ second, /* second= */ first);
    }

    public List<Cell> cells() {
        return List.of(first, second);
    }
}
