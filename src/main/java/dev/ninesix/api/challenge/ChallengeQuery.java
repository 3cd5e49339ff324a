package dev.ninesix.api.challenge;

import dev.ninesix.catalog.PuzzleSpec;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Layout;
import dev.ninesix.model.Minutes;
import dev.ninesix.model.PoolStyle;
import jakarta.ws.rs.QueryParam;
import java.util.List;
import java.util.Objects;
import org.jboss.resteasy.reactive.Separator;
import org.jspecify.annotations.Nullable;

/** Which of an edition's challenges is wanted. Each type, difficulty, size, mix and layout has a puzzle of its own. */
public record ChallengeQuery(
        @QueryParam("type") @Nullable PuzzleType type,
        @QueryParam("difficulty") @Nullable Difficulty difficulty,
        @QueryParam("size") @Nullable Integer size,
        @QueryParam("mixWith") @Separator(",") @Nullable List<PuzzleType> mixWith,
        @QueryParam("unique") @Nullable Boolean unique,
        @QueryParam("layout") @Nullable Layout layout,
        @QueryParam("poolStyle") @Nullable PoolStyle poolStyle,
        @QueryParam("maxGivens") @Nullable Integer maxGivens) {
    public PuzzleSpec spec() {
        PuzzleType asked = Objects.requireNonNullElse(type, PuzzleType.CLASSIC);
        List<PuzzleType> mix = Objects.requireNonNullElse(mixWith, List.of());
        return new PuzzleSpec(
                asked, difficulty, size, layout, poolStyle, null, mix, null, unique, Minutes.ANY, maxGivens);
    }
}
