package dev.ninesix.catalog;

import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Layout;
import dev.ninesix.model.Symmetry;
import dev.ninesix.model.Technique;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A request for a puzzle as it came, with null for each field that was left out. */
public record Wish(
        @Nullable PuzzleType type,
        @Nullable Difficulty difficulty,
        @Nullable Integer size,
        @Nullable Layout layout,
        @Nullable Technique technique,
        List<PuzzleType> mixWith,
        @Nullable Symmetry symmetry,
        @Nullable Boolean unique) {

    public Wish {
        mixWith = List.copyOf(mixWith);
    }

    public static Wish of(PuzzleType type, @Nullable Difficulty difficulty) {
        return new Wish(type, difficulty, null, null, null, List.of(), null, null);
    }
}
