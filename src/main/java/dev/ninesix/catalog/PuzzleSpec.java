package dev.ninesix.catalog;

import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Layout;
import dev.ninesix.model.Minutes;
import dev.ninesix.model.PoolStyle;
import dev.ninesix.model.Symmetry;
import dev.ninesix.model.Technique;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A request for a puzzle as it came, with null for each field that was left out. */
public record PuzzleSpec(
        @Nullable PuzzleType type,
        @Nullable Difficulty difficulty,
        @Nullable Integer size,
        @Nullable Layout layout,
        @Nullable PoolStyle poolStyle,
        @Nullable Technique technique,
        List<PuzzleType> mixWith,
        @Nullable Symmetry symmetry,
        @Nullable Boolean unique,
        Minutes minutes,
        @Nullable Integer maxGivens) {
    /** For a puzzle of any time, and of the usual pool style. */
    public PuzzleSpec(
            @Nullable PuzzleType type,
            @Nullable Difficulty difficulty,
            @Nullable Integer size,
            @Nullable Layout layout,
            @Nullable Technique technique,
            List<PuzzleType> mixWith,
            @Nullable Symmetry symmetry,
            @Nullable Boolean unique) {
        this(type, difficulty, size, layout, null, technique, mixWith, symmetry, unique, Minutes.ANY, null);
    }

    public PuzzleSpec with(@Nullable Difficulty tier, @Nullable Boolean single) {
        return new PuzzleSpec(
                type, tier, size, layout, poolStyle, technique, mixWith, symmetry, single, minutes, maxGivens);
    }

    public PuzzleType typeOrClassic() {
        return Objects.requireNonNullElse(type, PuzzleType.CLASSIC);
    }

    public static PuzzleSpec of(PuzzleType type, @Nullable Difficulty difficulty) {
        return new PuzzleSpec(type, difficulty, null, null, null, List.of(), null, null);
    }
}
