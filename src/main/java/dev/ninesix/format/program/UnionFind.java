package dev.ninesix.format.program;

import java.util.stream.IntStream;

/** Cells that are joined into patches. */
final class UnionFind {
    private final int[] leaders;

    UnionFind(int cells) {
        leaders = IntStream.range(0, cells).toArray();
    }

    void join(int a, int b) {
        leaders[of(a)] = of(b);
    }

    /** The cell that stands for this one's patch. */
    int of(int cell) {
        while (leaders[cell] != cell) {
            leaders[cell] = leaders[leaders[cell]];
            cell = leaders[cell];
        }
        return cell;
    }
}
