package dev.ninesix.api.challenge;

import dev.ninesix.challenge.Result;
import dev.ninesix.challenge.UnrankedReason;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@Schema(name = "AttemptResult", description = "What came of handing in a board. An attempt has one once it is solved.")
public record ResultResponse(
        boolean solved,

        @Schema(description = "From the start to the solved board, or to now for a wrong one.")
        long elapsedMillis,

        boolean ranked,

        @Schema(
                description =
                        "The rank that the time took when it was set. The leaderboard's `me` has the present one.")
        @Nullable
        Integer rank,

        @Schema(
                description =
                        "Why a solved attempt is not ranked. More may be added. Known values: `help-used`, `challenge-closed`, `too-fast` and `removed`.")
        @Nullable
        String unrankedReason) {

    static ResultResponse of(Result result) {
        return switch (result) {
            case Result.Unsolved(long millis) -> new ResultResponse(false, millis, false, null, null);
            case Result.Ranked(long millis, int rank) -> new ResultResponse(true, millis, true, rank, null);
            case Result.Unranked(long millis, UnrankedReason reason) ->
                new ResultResponse(true, millis, false, null, reason.slug());
        };
    }
}
