package dev.ninesix.api.challenge;

import dev.ninesix.api.common.GenerateRequest;
import dev.ninesix.catalog.PuzzleSpec;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Layout;
import dev.ninesix.model.PoolStyle;
import jakarta.ws.rs.QueryParam;
import java.util.List;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jboss.resteasy.reactive.Separator;
import org.jspecify.annotations.Nullable;

/** Which of an edition's challenges is wanted. Each type, difficulty, size, mix and layout has a puzzle of its own. */
public record ChallengeQuery(
        @QueryParam("type")
        @Schema(description = "Any that `GET /types` lists; `classic` if left out.", examples = "classic")
        @Nullable
        PuzzleType type,

        @QueryParam("difficulty")
        @Schema(description = "Each has a puzzle of its own; the type's default if left out.")
        @Nullable
        Difficulty difficulty,

        @QueryParam("size") @Schema(description = "As for `generate`. Each has a puzzle of its own.") @Nullable
        Integer size,

        @QueryParam("mixWith")
        @Separator(",")
        @Schema(description = "Further types to mix in. Each mix has a puzzle of its own.")
        @Nullable
        List<PuzzleType> mixWith,

        @QueryParam("unique") @Schema(description = "As for `generate`.") @Nullable
        Boolean unique,

        @QueryParam("layout") @Schema(description = "Of a Shestoku. The default is `cluster`.") @Nullable
        Layout layout,

        @QueryParam("poolStyle") @Schema(description = GenerateRequest.POOL_STYLE) @Nullable
        PoolStyle poolStyle,

        @QueryParam("maxGivens") @Schema(description = "As for `generate`. Each cap has a puzzle of its own.") @Nullable
        Integer maxGivens) {

    public PuzzleSpec spec() {
        return new PuzzleSpec(
                typeOrDefault(),
                difficulty,
                size,
                layout,
                poolStyle,
                null,
                Objects.requireNonNullElse(mixWith, List.of()),
                null,
                unique,
                null,
                null,
                maxGivens);
    }

    PuzzleType typeOrDefault() {
        return Objects.requireNonNullElse(type, PuzzleType.CLASSIC);
    }
}
