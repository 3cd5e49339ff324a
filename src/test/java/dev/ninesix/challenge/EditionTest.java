package dev.ninesix.challenge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninesix.catalog.PuzzleSpec;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.model.Difficulty;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EditionTest {
    @Test
    void aDayRunsFromItsFirstMidnightOnEarthToItsLast() {
        Edition christmas = ChallengePeriod.DAILY.parse("2026-12-25").orElseThrow();

        assertThat(christmas.opensAt()).isEqualTo("2026-12-24T10:00:00Z");
        assertThat(christmas.supersededAt()).isEqualTo("2026-12-26T00:00:00Z");
        assertThat(christmas.closesAt()).isEqualTo("2026-12-26T12:00:00Z");
    }

    @Test
    void aWeekRunsFromMondayToSundayAcrossTheNewYear() {
        Edition last = ChallengePeriod.WEEKLY.parse("2026-w53").orElseThrow();

        assertThat(last.opensAt()).isEqualTo("2026-12-27T10:00:00Z");
        assertThat(last.supersededAt()).isEqualTo("2027-01-04T00:00:00Z");
        assertThat(last.closesAt()).isEqualTo("2027-01-04T12:00:00Z");
    }

    @ParameterizedTest
    @CsvSource({
        "2026-12-27, 2026-W52",
        "2026-12-28, 2026-W53",
        "2027-01-03, 2026-W53",
        "2027-01-04, 2027-W01",
        "2024-12-29, 2024-W52",
        "2024-12-30, 2025-W01",
        "2021-01-01, 2020-W53"
    })
    void aDayNearTheNewYearFallsInItsIsoWeek(LocalDate day, String week) {
        assertThat(ChallengePeriod.WEEKLY.containing(day).label()).isEqualTo(week);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2025-W53", "2026-W54", "2026-W00", "2026-W5", "2026-52", "2026-W52-1", "2026-12-25", ""})
    void aWeekThatTheCalendarLacksIsNotRead(String label) {
        assertThat(ChallengePeriod.WEEKLY.parse(label)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"2026-02-29", "2026-13-01", "2026-1-1", "+999999999-12-31", "2026-12-25T00:00Z", "2026-W52"})
    void aDayThatTheCalendarLacksIsNotRead(String label) {
        assertThat(ChallengePeriod.DAILY.parse(label)).isEmpty();
    }

    @Test
    void theNameThatFindsAStoredChallengeNeverChanges() {
        LocalDate day = LocalDate.of(2027, 1, 1);

        assertThat(name(ChallengePeriod.DAILY.containing(day), PuzzleSpec.of(PuzzleType.ANTI_KNIGHT, Difficulty.HARD)))
                .isEqualTo("daily|2027-01-01|anti-knight|hard");
        assertThat(name(ChallengePeriod.WEEKLY.containing(day), PuzzleSpec.of(PuzzleType.CLASSIC, null)))
                .isEqualTo("weekly|2026-W53|classic|medium");
        PuzzleSpec mix = new PuzzleSpec(
                PuzzleType.KILLER, Difficulty.EASY, 6, null, null, List.of(PuzzleType.DIAGONAL), null, null);
        assertThat(name(ChallengePeriod.DAILY.containing(day), mix))
                .isEqualTo("daily|2027-01-01|killer+diagonal|easy|6|unique");
    }

    @Property(seed = "1", tries = 300)
    void theLocalDateOfAnyZoneNamesAnOpenEdition(
            @ForAll ChallengePeriod period,
            @ForAll @IntRange(max = 60_000_000) int minute,
            @ForAll @IntRange(min = -48, max = 56) int quarterHoursEast) {
        Instant now = Instant.ofEpochSecond(60L * minute);
        Edition local = period.containing(LocalDate.ofInstant(now, ZoneOffset.ofTotalSeconds(900 * quarterHoursEast)));

        assertThat(now).isAfterOrEqualTo(local.opensAt()).isBefore(local.closesAt());
        assertThat(period.parse(local.label())).contains(local);
    }

    private static String name(Edition edition, PuzzleSpec spec) {
        return ChallengeSeries.of(spec).freeName(edition, Map.of());
    }
}
