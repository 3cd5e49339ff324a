package dev.ninesix.challenge;

import static dev.ninesix.blackbox.Contestant.anyone;
import static dev.ninesix.blackbox.Contestant.atOnce;
import static dev.ninesix.blackbox.Contestant.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ninesix.blackbox.Contestant;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.catalog.Wish;
import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.library.Publisher;
import dev.ninesix.library.StoredPuzzle;
import dev.ninesix.runtime.Database;
import dev.ninesix.runtime.ProblemException;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.time.Duration;
import java.time.LocalDate;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Each replica here has objects and settings of its own, and shares the database. */
@QuarkusTest
class ReplicasTest {
    private static final LocalDate LONG_AGO = LocalDate.of(2000, 1, 1);

    @Inject
    Publisher publisher;

    @Inject
    Database database;

    @Inject
    Sql sql;

    @Test
    void replicasWithDifferentSecretsRaceToOnePuzzleWhichALaterOneKeeps() {
        Edition edition = Period.DAILY.containing(LocalDate.of(2021, 5, 1));

        List<String> ids = atOnce(
                6, i -> classic(edition, settings("secret " + i, LONG_AGO)).id());

        assertThat(ids)
                .containsOnly(
                        classic(edition, settings("a new secret", LONG_AGO)).id());
    }

    @Test
    void replicasWithNoSecretAgreeOnOneAndKeepItInTheDatabase() {
        sql.update("delete from challenge_secret");

        List<String> seeds = atOnce(6, i -> seeds(settings(null, LONG_AGO)).of("a name"));

        String kept = sql.first("select secret from challenge_secret", row -> row.getString(1))
                .orElseThrow();
        assertThat(seeds).containsOnly(seeds(settings(kept, LONG_AGO)).of("a name"));
        assertThat(seeds(settings("another", LONG_AGO)).of("a name")).isNotIn(seeds);
        assertThat(seeds(settings(kept, LONG_AGO)).of("another name")).isNotIn(seeds);
    }

    @Test
    void generateRefusesAChallengesSeedEvenFromOneWhoKnowsIt() {
        String seed = seeds(settings("leaked", LONG_AGO)).of("a name");

        assertThat(refusal(422, anyone().body(Map.of("seed", seed)).post("/puzzles/generate")))
                .isEqualTo("invalid-request");
    }

    @Test
    void theEarliestDateBoundsWhatIsMadeButNotWhatIsStored() {
        LocalDate sunday = LocalDate.of(2021, 6, 13);
        String week = classic(Period.WEEKLY.containing(sunday), settings(null, sunday))
                .id();
        ChallengeSettings later = settings(null, sunday.plusDays(1));

        assertThat(classic(Period.WEEKLY.containing(sunday), later).id()).isEqualTo(week);
        assertThatThrownBy(() -> classic(Period.DAILY.containing(sunday), later))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("before 2021-06-14");
    }

    @Test
    void noTokenIsStoredAndADeletedPlayerLeavesNoRow() {
        SetClock clock = SetClock.installedAt("2021-07-01T00:00:00Z");
        StoredPuzzle daily = classic(Period.DAILY.containing(LocalDate.of(2021, 7, 1)), settings(null, LONG_AGO));
        Contestant ada = Contestant.named("Ada");
        ada.start(daily.id());
        clock.advance(60_000);
        ada.finish(daily.id(), PuzzleDocument.values(daily.solution()));
        ada.asks().body(Map.of("puzzleId", daily.id())).post("/puzzles/hint");

        assertThat(tablesThatHold(ada.id())).containsExactly("player", "attempt", "help_given", "ranked_time");
        assertThat(tablesThatHold(ada.token())).isEmpty();
        assertThat(tablesThatHold(HexFormat.of().formatHex(ada.token().getBytes(StandardCharsets.UTF_8))))
                .isEmpty();
        ada.asks().delete("/players/me");
        assertThat(tablesThatHold(ada.id())).isEmpty();
    }

    private List<String> tablesThatHold(String text) {
        return Stream.of("player", "attempt", "help_given", "ranked_time")
                .filter(table -> sql.exists("select 1 from " + table + " t where strpos(t::text, ?) > 0", text))
                .toList();
    }

    private StoredPuzzle classic(Edition edition, ChallengeSettings settings) {
        return new Challenges(publisher, database, seeds(settings), settings, Clock.systemUTC())
                .puzzle(edition, Wish.of(PuzzleType.CLASSIC, null), () -> {})
                .await()
                .atMost(Duration.ofSeconds(30));
    }

    private Seeds seeds(ChallengeSettings settings) {
        return new Seeds(settings, new Secrets(), sql);
    }

    private static ChallengeSettings settings(@Nullable String secret, LocalDate earliest) {
        return new Chosen(Optional.ofNullable(secret), earliest, Duration.ZERO);
    }

    private record Chosen(Optional<String> secret, LocalDate earliestDate, Duration floorPerCell)
            implements ChallengeSettings {}
}
