package dev.ninesix.api.common;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.ninesix.catalog.PuzzleSpec;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.document.Binder;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Layout;
import dev.ninesix.model.PoolStyle;
import dev.ninesix.model.Symmetry;
import dev.ninesix.model.Technique;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.QueryParam;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jboss.resteasy.reactive.Separator;
import org.jspecify.annotations.Nullable;

@Schema(description = "Every field is optional.")
public record GenerateRequest(
        @QueryParam("type")
        @Schema(description = "The default is `classic`; `custom` is never generated.", examples = "killer")
        @Nullable
        PuzzleType type,

        @QueryParam("difficulty")
        @Schema(
                description =
                        "The default is the type's own, or with a range of minutes the one that fits it best. GET /types has the offers.")
        @Nullable
        Difficulty difficulty,

        @QueryParam("seed")
        @Schema(description = "Any text. The default is a random one.", maxLength = LONGEST_SEED)
        @Binder.TextOrNumber
        @Nullable
        String seed,

        @QueryParam("size")
        @Schema(
                description =
                        "The side of a sudoku, 9 by default, or the number of hexagons. GET /types has the offers.")
        @Nullable
        Integer size,

        @QueryParam("layout") @Schema(description = "Of a Shestoku. The default is `cluster`.") @Nullable
        Layout layout,

        @QueryParam("poolStyle") @Schema(description = POOL_STYLE) @Nullable
        PoolStyle poolStyle,

        @QueryParam("technique") @Schema(description = "One that the solve must use. It sets the difficulty.") @Nullable
        Technique technique,

        @QueryParam("mixWith") @Separator(",") @Schema(description = "Further types to mix in.") @Nullable
        List<PuzzleType> mixWith,

        @QueryParam("symmetry")
        @Schema(
                description =
                        "Of the givens and the clues. The default is `half-turn` for a classic, and else the seed's choice.")
        @Nullable
        Symmetry symmetry,

        @QueryParam("maxGivens")
        @Schema(
                description =
                        "The most givens that it may have. A cap that is too low is refused with the lowest on offer.")
        @Nullable
        Integer maxGivens,

        @QueryParam("unique")
        @Schema(
                description =
                        "Exactly one solution: the default for a sudoku, but not for a Shestoku. False gives the open anti-knight or anti-king, which has no givens.")
        @Nullable
        Boolean unique,

        @BeanParam @JsonUnwrapped MinutesRange time,

        @QueryParam("includeSolution") @Schema(description = "Adds `solution`, for offline play.") @Nullable
        Boolean includeSolution,

        @QueryParam("listed")
        @Schema(
                description =
                        "Shows it to everyone in GET /puzzles. By default a new puzzle is listed, unless it is of a batch or a book, and a stored one stays as it is. An operator may keep listing to those who send its key.")
        @Nullable
        Boolean listed,

        @QueryParam("includeDrawing") @Schema(description = "Adds `drawing`, for offline play.") @Nullable
        Boolean includeDrawing) {
    public static final int LONGEST_SEED = 64;
    public static final String POOL_STYLE =
            "Of a Shestoku. `counting` is 1 to `size`, and the default wherever it is offered. A game must show a `scattered` pool.";

    /** What a batch adds to its seed. It is not counted, so that any item of a batch can be asked for alone. */
    private static final Pattern ITEM_NUMBER = Pattern.compile("/[0-9]{1,10}\\z");

    public GenerateRequest {
        RequestChecks.storable(
                "seed", seed == null ? null : ITEM_NUMBER.matcher(seed).replaceFirst(""), LONGEST_SEED);
    }

    public PuzzleSpec spec() {
        return new PuzzleSpec(
                type,
                difficulty,
                size,
                layout,
                poolStyle,
                technique,
                Objects.requireNonNullElse(mixWith, List.of()),
                symmetry,
                unique,
                time.minMinutes(),
                time.maxMinutes(),
                maxGivens);
    }

    /** Whoever makes a puzzle, or names its seed, is shown the seed. */
    public PuzzleExtras extras() {
        return new ExtrasQuery(includeSolution, includeDrawing).extras(true);
    }
}
