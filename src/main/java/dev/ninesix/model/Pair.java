package dev.ninesix.model;

import java.util.ArrayList;
import java.util.List;

/** Two cells that one rule relates. */
public record Pair(Cell first, Cell second) {
    public static Pair of(List<Cell> two) {
        return new Pair(two.get(0), two.get(1));
    }

    /** Each cell of a line with the next. */
    public static List<Pair> along(List<Cell> line) {
        return apart(line, 1);
    }

    /** Each cell of a line with the one that many places on. */
    public static List<Pair> apart(List<Cell> line, int places) {
        List<Pair> pairs = new ArrayList<>();
        for (int i = places; i < line.size(); i++) {
            pairs.add(new Pair(line.get(i - places), line.get(i)));
        }
        return pairs;
    }

    /** The same two cells with the lower index first, for comparing pairs whose order means nothing. */
    public Pair sorted() {
        return first.index() <= second.index() ? this : new Pair(/* first= */ second, /* second= */ first);
    }

    public List<Cell> cells() {
        return List.of(first, second);
    }
}
