package dev.ninesix.challenge;

import java.time.Instant;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "When a daily or a weekly is ranked. It stays playable afterwards.")
public record ChallengeWindow(
        String period,
        Instant opensAt,
        Instant closesAt,

        @Schema(description = "Of a daily, such as `2026-12-25`.") @Nullable
        String date,

        @Schema(description = "Of a weekly, such as `2026-W52`.") @Nullable
        String week) {

    public static ChallengeWindow of(String period, Instant opensAt) {
        Edition edition = Edition.opening(period, opensAt);
        boolean daily = edition.period() == ChallengePeriod.DAILY;
        return new ChallengeWindow(
                period, opensAt, edition.closesAt(), daily ? edition.label() : null, daily ? null : edition.label());
    }
}
