package dev.ninesix.format.grid;

import dev.ninesix.model.Puzzle;

/** Takes what a reader finds. */
public interface PuzzleSink {
    void add(Puzzle puzzle, int line);

    /** Told of each title, perhaps before the puzzle above it. */
    default void title(int line) {}

    void warn(int line, String warning);
}
