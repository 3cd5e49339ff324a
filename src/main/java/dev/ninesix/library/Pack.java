package dev.ninesix.library;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An ordered set of levels that the operator has put together. */
public record Pack(String id, String title, List<PackSection> sections) {
    public record PackSection(@Nullable String title, List<StoredPuzzle> puzzles) {}
}
