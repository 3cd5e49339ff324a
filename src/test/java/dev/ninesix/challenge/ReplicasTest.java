package dev.ninesix.challenge;

import static dev.ninesix.blackbox.Contestant.anyone;
import static dev.ninesix.blackbox.Contestant.atOnce;
import static dev.ninesix.blackbox.Contestant.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ninesix.blackbox.Contestant;
import dev.ninesix.catalog.PuzzleSpec;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.library.PuzzlePublisher;
import dev.ninesix.library.PuzzleRepository;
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
    PuzzlePublisher publisher;

    @Inject
    Database database;

    @Inject
    PuzzleRepository puzzles;

    @Inject
    ChallengeSeeds seeds;

    @Test
    void replicasWithDifferentSecretsRaceToOnePuzzleWhichALaterOneKeeps() {
        Edition edition = ChallengePeriod.DAILY.containing(LocalDate.of(2021, 5, 1));

        List<String> ids = atOnce(
                6, i -> classic(edition, settings("secret " + i, LONG_AGO)).id());

        assertThat(ids)
                .containsOnly(
                        classic(edition, settings("a new secret", LONG_AGO)).id());
    }

    @Test
    void replicasWithNoSecretAgreeOnOneAndKeepItInTheDatabase() {
        Rows.update("delete from challenge_secret");

        List<String> made = atOnce(6, i -> seeds.seedOf("a name", Optional.empty()));
        Optional<String> kept = Optional.of(
                (String) Rows.select("select secret from challenge_secret").getFirst());

        assertThat(made).containsOnly(seeds.seedOf("a name", kept));
        assertThat(seeds.seedOf("a name", Optional.of("another"))).isNotIn(made);
        assertThat(seeds.seedOf("another name", kept)).isNotIn(made);
    }

    @Test
    void generateRefusesAChallengesSeedEvenFromOneWhoKnowsIt() {
        String seed = seeds.seedOf("a name", Optional.of("leaked"));

        assertThat(refusal(422, anyone().body(Map.of("seed", seed)).post("/puzzles/generate")))
                .isEqualTo("invalid-request");
    }

    @Test
    void theEarliestDateBoundsWhatIsMadeButNotWhatIsStored() {
        LocalDate sunday = LocalDate.of(2021, 6, 13);
        String week = classic(ChallengePeriod.WEEKLY.containing(sunday), settings(null, sunday))
                .id();
        ChallengeSettings later = settings(null, sunday.plusDays(1));

        assertThat(classic(ChallengePeriod.WEEKLY.containing(sunday), later).id())
                .isEqualTo(week);
        assertThatThrownBy(() -> classic(ChallengePeriod.DAILY.containing(sunday), later))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("before 2021-06-14");
    }

    @Test
    void noTokenIsStoredAndADeletedPlayerLeavesNoRow() {
        SetClock clock = SetClock.installedAt("2021-07-01T00:00:00Z");
        StoredPuzzle daily =
                classic(ChallengePeriod.DAILY.containing(LocalDate.of(2021, 7, 1)), settings(null, LONG_AGO));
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
                .filter(table -> !Rows.select(
                                "select 1 from " + table + " t where strpos(cast(t as text), ?) > 0", text)
                        .isEmpty())
                .toList();
    }

    private StoredPuzzle classic(Edition edition, ChallengeSettings settings) {
        return new ChallengeService(publisher, puzzles, database, seeds, settings, Clock.systemUTC())
                .puzzle(edition, PuzzleSpec.of(PuzzleType.CLASSIC, null), (search, common) -> search)
                .await()
                .atMost(Duration.ofSeconds(30));
    }

    private static ChallengeSettings settings(@Nullable String secret, LocalDate earliest) {
        return new Chosen(Optional.ofNullable(secret), earliest, Duration.ZERO);
    }

    private record Chosen(Optional<String> secret, LocalDate earliestDate, Duration floorPerCell)
            implements ChallengeSettings {}
}
