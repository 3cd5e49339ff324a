package dev.ninesix.challenge;

import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "What came of handing in a board. An attempt has one once it is solved.")
public record AttemptResult(
        boolean solved,

        @Schema(description = "From the start to the solved board, or to now for a wrong one.")
        long elapsedMillis,

        boolean ranked,

        @Schema(
                description =
                        "The rank that the time took when it was set. The leaderboard's `me` has the present one.")
        @Nullable
        Integer rank,

        @Schema(description = "Why a solved attempt is not ranked. More may be added.") @Nullable
        String unrankedReason,

        @Schema(
                description =
                        "The share of other players' times, from 0 to 1, that its `activeMillis` beat when it was set. Absent for the first, and for a time that does not count.")
        @Nullable
        Double fasterThan) {}
