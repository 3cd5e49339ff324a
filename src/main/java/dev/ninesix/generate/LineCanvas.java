package dev.ninesix.generate;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Pair;
import java.util.BitSet;
import java.util.List;

/** What has been drawn in a grid so far. It keeps lines and shapes from sharing a cell, and lines from crossing. */
final class LineCanvas {
    private final int size;
    private final BitSet taken = new BitSet();
    /** The middle of each step of a line, in half cells. */
    private final BitSet middles = new BitSet();

    LineCanvas(int size) {
        this.size = size;
    }

    LineCanvas copy() {
        LineCanvas copy = new LineCanvas(size);
        copy.taken.or(taken);
        copy.middles.or(middles);
        return copy;
    }

    boolean isFree(int cell) {
        return !taken.get(cell);
    }

    /** Whether a line runs through the point halfway between the two cells. */
    boolean isCrossed(Pair pair) {
        return middles.get(middle(pair));
    }

    boolean hasRoomFor(List<List<Cell>> lines) {
        LineCanvas trial = new LineCanvas(size);
        trial.draw(lines);
        int cells = lines.stream().mapToInt(List::size).sum();
        return trial.taken.cardinality() == cells
                && trial.middles.cardinality() == cells - lines.size()
                && !trial.taken.intersects(taken)
                && !trial.middles.intersects(middles);
    }

    void draw(List<List<Cell>> lines) {
        for (List<Cell> line : lines) {
            shade(line);
            Pair.along(line).forEach(step -> middles.set(middle(step)));
        }
    }

    void shade(List<Cell> cells) {
        cells.forEach(cell -> taken.set(cell.index()));
    }

    private int middle(Pair pair) {
        int a = pair.first().index();
        int b = pair.second().index();
        return (a / size + b / size) * 2 * size + a % size + b % size;
    }
}
