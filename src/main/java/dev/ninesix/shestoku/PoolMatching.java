package dev.ninesix.shestoku;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Gives each empty hexagon a candidate of its own, which fails when some hexagons have too few numbers between them. */
final class PoolMatching {
    private final HexNotes notes;
    private final int[] values;
    private final int[] holders;
    private final long[] held;
    private final long[] visited;

    PoolMatching(HexNotes notes) {
        this.notes = notes;
        values = notes.values();
        holders = new int[values.length];
        held = new long[notes.network().words()];
        visited = new long[held.length];
    }

    /** A value for every hexagon, whether or not connected ones clash; null if there is no such board. */
    int @Nullable [] complete() {
        for (int i = 0; i < notes.emptyCount(); i++) {
            Arrays.fill(visited, 0);
            if (!augment(notes.emptyCell(i))) {
                return null;
            }
        }
        return values;
    }

    private boolean augment(int cell) {
        for (int word = 0; word < held.length; word++) {
            long free = notes.word(cell, word) & ~held[word];
            if (free != 0) {
                hold(cell, Bits.lowest(word, free));
                return true;
            }
        }
        for (int word = 0; word < visited.length; word++) {
            while ((notes.word(cell, word) & ~visited[word]) != 0) {
                int value = Bits.lowest(word, notes.word(cell, word) & ~visited[word]);
                Bits.add(visited, value);
                if (augment(holders[value])) {
                    hold(cell, value);
                    return true;
                }
            }
        }
        return false;
    }

    private void hold(int cell, int value) {
        values[cell] = value;
        holders[value] = cell;
        Bits.add(held, value);
    }
}
