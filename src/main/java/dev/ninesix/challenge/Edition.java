package dev.ninesix.challenge;

import dev.ninesix.library.Provenance;
import dev.ninesix.model.Slugged;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One day's or one week's challenges. They are open for as long as it is that day or week anywhere on Earth. */
public record Edition(ChallengePeriod period, LocalDate firstDay) {
    private static final ZoneOffset FIRST_ZONE = ZoneOffset.ofHours(14);
    private static final ZoneOffset LAST_ZONE = ZoneOffset.ofHours(-12);

    /** The edition of a stored challenge. */
    static Edition opening(String period, Instant opensAt) {
        return Slugged.parse(ChallengePeriod.class, period)
                .orElseThrow()
                .containing(LocalDate.ofInstant(opensAt, FIRST_ZONE));
    }

    /** What a puzzle of this edition records. */
    Provenance.Challenge provenance(
            List<String> mixWith,
            @Nullable Integer generator,
            Provenance.@Nullable Handmade credit,
            @Nullable String sourceId) {
        return new Provenance.Challenge(period.slug(), opensAt(), closesAt(), mixWith, generator, credit, sourceId);
    }

    public Instant opensAt() {
        return firstDay.atStartOfDay().toInstant(FIRST_ZONE);
    }

    public Instant closesAt() {
        return endAt(LAST_ZONE);
    }

    /** When a request that names no day or week starts to get the next edition. */
    public Instant supersededAt() {
        return endAt(ZoneOffset.UTC);
    }

    /** Such as 2026-12-25 or 2026-W52. */
    public String label() {
        return period.format().format(firstDay);
    }

    LocalDate lastDay() {
        return firstDay.plusDays(period.days() - 1);
    }

    /** Names one challenge for good. Stored challenges are found by this text, so it must never change. */
    String name(String series) {
        return String.join("|", period.slug(), label(), series);
    }

    private Instant endAt(ZoneOffset zone) {
        return firstDay.plusDays(period.days()).atStartOfDay().toInstant(zone);
    }

    public record ChallengeWindow(
            String period,
            Instant opensAt,
            Instant closesAt,
            @Nullable String date,
            @Nullable String week) {
        public static ChallengeWindow of(String period, Instant opensAt) {
            Edition edition = Edition.opening(period, opensAt);
            boolean daily = edition.period() == ChallengePeriod.DAILY;
            String label = edition.label();
            return new ChallengeWindow(period, opensAt, edition.closesAt(), daily ? label : null, daily ? null : label);
        }
    }
}
