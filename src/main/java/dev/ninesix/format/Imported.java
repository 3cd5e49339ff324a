package dev.ninesix.format;

import dev.ninesix.model.Puzzle;
import java.util.List;

/** The puzzles of a file in its order, and what a person should know about how it was read. */
public record Imported(List<Puzzle> puzzles, List<String> warnings) {
    public Imported {
        puzzles = List.copyOf(puzzles);
        warnings = List.copyOf(warnings);
    }
}
