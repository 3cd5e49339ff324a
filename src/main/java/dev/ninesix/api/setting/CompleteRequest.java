package dev.ninesix.api.setting;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.ninesix.api.common.GenerateRequest;
import dev.ninesix.api.common.MinutesRange;
import dev.ninesix.api.common.PuzzleRequest;
import dev.ninesix.api.common.RequestChecks;
import dev.ninesix.api.common.SentBoard;
import dev.ninesix.document.Binder;
import dev.ninesix.document.PuzzleInput;
import dev.ninesix.generate.FinishGoal;
import dev.ninesix.generate.Minutes;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.Symmetry;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@Schema(description = "A draft to finish.")
public record CompleteRequest(
        @Schema(implementation = PuzzleInput.class) @JsonProperty(required = true)
        Puzzle puzzle,

        @Schema(
                description =
                        "By default a draft that is unique stays as it is, and any other becomes medium if it can.")
        @Nullable
        Difficulty difficulty,

        @Schema(description = "Of the givens. The default is `asymmetric`.") @Nullable
        Symmetry symmetry,

        @Schema(description = "The most givens that it may have, your own included.", minimum = "0") @Nullable
        Integer maxGivens,

        @JsonUnwrapped MinutesRange time,

        @Schema(description = "True gives a total to each cage that has none.") @Nullable
        Boolean fillSums,

        @Schema(description = "Any text. The default is a random one.", maxLength = GenerateRequest.LONGEST_SEED)
        @Binder.TextOrNumber
        @Nullable
        String seed)
        implements PuzzleRequest {
    public CompleteRequest {
        RequestChecks.storable("seed", seed, GenerateRequest.LONGEST_SEED);
        RequestChecks.range("maxGivens", maxGivens, 0, 256);
    }

    FinishGoal goal() {
        return new FinishGoal(
                difficulty,
                Objects.requireNonNullElse(symmetry, Symmetry.ASYMMETRIC),
                maxGivens,
                Minutes.of(time.minMinutes(), time.maxMinutes()),
                Boolean.TRUE.equals(fillSums));
    }

    @Override
    public @Nullable String puzzleId() {
        return null;
    }

    @Override
    public @Nullable SentBoard board() {
        return null;
    }
}
