package dev.ninesix.library;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Some listed puzzles. The last page has no next one. */
public record Page(List<StoredPuzzle> items, @Nullable Cursor next) {}
