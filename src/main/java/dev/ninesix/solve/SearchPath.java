package dev.ninesix.solve;

import dev.ninesix.model.SquareGrid;
import java.util.Arrays;

/**
 * The path of a search, and the paths that it left at restarts. A path lists guesses that are still open and guesses
 * that are finished. Each finished guess stays barred wherever the open ones before it hold, so a restart loses no
 * work and counts no solution twice (Lecoutre and others, 2007).
 *
 * <pre>
 * entry  bit 25: finished | bits 24..9: digits | bits 8..0: cell
 * </pre>
 */
final class SearchPath {
    static final int CELL = SquareGrid.MOST_CELLS - 1;
    private static final int FINISHED = 1 << 25;

    private int[] entries = new int[128];
    private int length;
    private int[] pathEnds = new int[8];
    private int paths;

    static int guess(int cell, int digits) {
        return digits << 9 | cell;
    }

    static int cell(int guess) {
        return guess & CELL;
    }

    static int digits(int guess) {
        return guess >>> 9 & 0xFFFF;
    }

    void clear() {
        length = 0;
        paths = 0;
    }

    void open(int guess) {
        if (length == entries.length) {
            entries = Arrays.copyOf(entries, 2 * length);
        }
        entries[length++] = guess;
    }

    /** Drops everything after the last open guess, and returns that guess. */
    int retract() {
        do {
            length--;
        } while (entries[length] >= FINISHED);
        return entries[length];
    }

    void finish(int guess) {
        open(guess | FINISHED);
    }

    /** Keeps the path so far, and begins a new one. */
    void restart() {
        if (paths == pathEnds.length) {
            pathEnds = Arrays.copyOf(pathEnds, 2 * paths);
        }
        pathEnds[paths++] = length;
    }

    /** Removes what earlier paths have finished, and tells whether there was any. */
    boolean bar(Domains domains) {
        domains.meter.add(8L * paths);
        boolean removed = false;
        for (int path = 0, at = 0; path < paths; at = pathEnds[path++]) {
            for (; at < pathEnds[path]; at++) {
                int entry = entries[at];
                int digits = domains.digits(cell(entry));
                if (entry < FINISHED) {
                    if ((digits & ~digits(entry)) != 0) {
                        break;
                    }
                } else if ((digits & digits(entry)) != 0) {
                    domains.keep(cell(entry), ~digits(entry));
                    removed = true;
                }
            }
        }
        return removed;
    }
}
