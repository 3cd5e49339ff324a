package dev.ninesix.format.grid;

import dev.ninesix.model.Puzzle;

/** Takes what a reader finds. */
public interface PuzzleSink {
    void add(Puzzle puzzle);

    void warn(int line, String warning);
}
