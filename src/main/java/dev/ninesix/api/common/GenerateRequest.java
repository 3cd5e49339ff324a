package dev.ninesix.api.common;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.ninesix.catalog.PuzzleSpec;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.document.Binder;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Layout;
import dev.ninesix.model.Minutes;
import dev.ninesix.model.PoolStyle;
import dev.ninesix.model.Symmetry;
import dev.ninesix.model.Technique;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.QueryParam;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jboss.resteasy.reactive.Separator;
import org.jspecify.annotations.Nullable;

public record GenerateRequest(
        @QueryParam("type") @Nullable PuzzleType type,
        @QueryParam("difficulty") @Nullable Difficulty difficulty,
        @QueryParam("seed") @Binder.TextOrNumber @Nullable String seed,
        @QueryParam("size") @Nullable Integer size,
        @QueryParam("layout") @Nullable Layout layout,
        @QueryParam("poolStyle") @Nullable PoolStyle poolStyle,
        @QueryParam("technique") @Nullable Technique technique,
        @QueryParam("mixWith") @Separator(",") @Nullable List<PuzzleType> mixWith,
        @QueryParam("symmetry") @Nullable Symmetry symmetry,
        @QueryParam("maxGivens") @Nullable Integer maxGivens,
        @QueryParam("unique") @Nullable Boolean unique,
        @BeanParam @JsonUnwrapped MinutesRange time,
        @QueryParam("includeSolution") @Nullable Boolean includeSolution,
        @QueryParam("listed") @Nullable Boolean listed,
        @QueryParam("includeDrawing") @Nullable Boolean includeDrawing) {
    public static final int LONGEST_SEED = 64;

    /** What a batch adds to its seed. It is not counted, so that any item of a batch can be asked for alone. */
    private static final Pattern ITEM_NUMBER = Pattern.compile("/[0-9]{1,10}\\z");

    public GenerateRequest {
        RequestChecks.storable(
                "seed", seed == null ? null : ITEM_NUMBER.matcher(seed).replaceFirst(""), LONGEST_SEED);
    }

    public PuzzleSpec spec() {
        Minutes minutes = Minutes.of(time.minMinutes(), time.maxMinutes());
        List<PuzzleType> mix = Objects.requireNonNullElse(mixWith, List.of());
        return new PuzzleSpec(
                type, difficulty, size, layout, poolStyle, technique, mix, symmetry, unique, minutes, maxGivens);
    }

    /** Whoever makes a puzzle, or names its seed, is shown the seed. */
    public PuzzleExtras extras(RoutingContext http) {
        return new PuzzleExtras.ExtrasQuery(includeSolution, includeDrawing).extras(true, http);
    }

    /** Bounds on a puzzle's {@code minutes}, both included. */
    public record MinutesRange(
            @QueryParam("minMinutes") @Nullable Double minMinutes,
            @QueryParam("maxMinutes") @Nullable Double maxMinutes) {
        public MinutesRange {
            if (minMinutes != null && minMinutes < 0) {
                throw RequestChecks.invalid("minMinutes", "minMinutes is at least 0, not " + minMinutes);
            }
            double least = Objects.requireNonNullElse(minMinutes, 0.0);
            if (maxMinutes != null && maxMinutes < least) {
                throw RequestChecks.invalid("maxMinutes", "maxMinutes is at least " + least + ", not " + maxMinutes);
            }
        }
    }
}
