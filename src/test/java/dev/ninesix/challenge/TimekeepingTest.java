package dev.ninesix.challenge;

import static dev.ninesix.blackbox.Contestant.anyone;
import static dev.ninesix.blackbox.Contestant.expect;
import static dev.ninesix.blackbox.Contestant.solutionOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ninesix.blackbox.Contestant;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class TimekeepingTest {

    private SetClock clock;
    private Contestant ada;

    @BeforeEach
    void begin() {
        clock = SetClock.installedAt("2022-05-01T00:00:00Z");
        ada = Contestant.named("Ada");
    }

    @Test
    void aPauseStopsTheActiveTimeButNotTheRankedOne() {
        JsonPath puzzle = get("/puzzles/generate?size=4&seed=pause");
        String id = puzzle.getString("id");
        ada.start(id);

        assertThat(Stream.of("resume", "pause", "pause", "resume", "resume", "pause")
                        .map(button -> press(id, button)))
                .containsExactly(
                        "playing 1000", "paused 2000", "paused 2000", "playing 2000", "playing 3000", "paused 4000");
        clock.advance(60_000);

        assertThat(ada.finish(id, solutionOf(puzzle)).getInt("elapsedMillis")).isEqualTo(66_000);
        assertThat(List.of(press(id, "resume"), press(id, "pause"))).containsOnly("solved 4000");
        assertThat(get("/players/me/attempts").getInt("items[0].activeMillis")).isEqualTo(4000);
        assertThat(get("/players/me/stats").getInt("byType[0].bestMillis")).isEqualTo(4000);
    }

    @Test
    void aStreakCountsDatesWhoseDailyWasSolvedWhileOpen() {
        for (int day : new int[] {1, 2, 3, 5, 6}) {
            clock.set("2022-05-0" + day + "T08:00:00Z");
            solveIn(1000, get("/puzzles/daily?size=4"));
        }
        solveIn(1000, get("/puzzles/daily?size=6&difficulty=easy"));
        solveIn(1000, get("/puzzles/daily?size=4&date=2022-05-04"));
        assertThat(streaks()).containsExactly(2, 3);

        clock.set("2022-05-08T11:59:59Z");
        assertThat(streaks()).as("while the 7th is open").containsExactly(2, 3);
        solveIn(1000, get("/puzzles/daily?size=4&date=2022-05-07"));
        solveIn(1000, get("/puzzles/weekly?size=4"));
        assertThat(streaks()).as("once it has closed").containsExactly(0, 3);

        solveIn(1000, get("/puzzles/daily?size=4&date=2022-05-09"));
        solveIn(1000, get("/puzzles/daily?size=4&date=2022-05-08"));
        assertThat(streaks()).containsExactly(2, 3);
    }

    @Test
    void statisticsHaveTheBestAndTheMedianOfEachKindAndLeaveWithThePlayer() {
        for (int seconds : new int[] {90, 20, 40, 30}) {
            solveIn(1000L * seconds, get("/puzzles/generate?size=4&seed=stats" + seconds));
        }
        solveIn(50_000, get("/puzzles/generate?type=anti-king&unique=false&seed=stats"));
        ada.start(get("/puzzles/generate?size=4&seed=unsolved").getString("id"));

        JsonPath stats = get("/players/me/stats");
        assertThat(stats.getInt("solved")).isEqualTo(5);
        assertThat(stats.<Map<String, Object>>getList("byType"))
                .containsExactly(
                        Map.of(
                                "type",
                                "anti-king",
                                "size",
                                9,
                                "solved",
                                1,
                                "bestMillis",
                                50_000,
                                "medianMillis",
                                50_000),
                        Map.of(
                                "type",
                                "classic",
                                "size",
                                4,
                                "difficulty",
                                "easy",
                                "solved",
                                4,
                                "bestMillis",
                                20_000,
                                "medianMillis",
                                35_000));

        expect(204, ada.asks().delete("/players/me"));
        List<String> tables = Rows.select(
                        "select cast(table_name as text) from information_schema.columns where column_name = 'player_id' and table_schema = 'public'")
                .stream()
                .map(String::valueOf)
                .toList();
        assertThat(tables)
                .contains("attempt", "solve", "account")
                .allMatch(
                        table -> Rows.select("select 1 from " + table + " where player_id = cast(? as uuid)", ada.id())
                                .isEmpty());
    }

    @Test
    void theSameMinutesGiveASlowPlayerAQuickerPuzzle() {
        assertThat(get("/players/me/next?minutes=10").getDouble("minutes")).isBetween(8.6, 11.5);
        for (int i = 0; i < 6; i++) {
            JsonPath puzzle = get("/players/me/next?size=6&difficulty=easy");
            solveIn(Math.round(3 * 60_000 * puzzle.getDouble("minutes")), puzzle);
        }

        assertThat(get("/players/me/next?minutes=10").getDouble("minutes")).isBetween(3.0, 4.5);
    }

    @Test
    void aSolveThatWasHelpedOrTooFastSetsNoTimeAndNoPace() {
        solveIn(300, get("/puzzles/generate?size=4&seed=hasty"));
        for (int i = 0; i < 3; i++) {
            JsonPath puzzle = get("/puzzles/generate?size=4&seed=helped" + i);
            ada.start(puzzle.getString("id"));
            expect(
                    200,
                    ada.asks().body(Map.of("puzzleId", puzzle.getString("id"))).post("/puzzles/solve"));
            solveIn(3_600_000, puzzle);
        }

        assertThat(get("/players/me/stats").<String, Object>getMap("byType[0]"))
                .containsEntry("solved", 4)
                .doesNotContainKeys("bestMillis", "medianMillis");
        assertThat(get("/players/me/next?minutes=10").getDouble("minutes")).isBetween(8.6, 11.5);

        // A solution that was fetched before the start is for offline play.
        JsonPath honest = get("/puzzles/generate?size=4&seed=honest");
        get("/puzzles/" + honest.getString("id") + "?includeSolution=true");
        solveIn(20_000, honest);
        assertThat(get("/players/me/stats").getInt("byType[0].medianMillis")).isEqualTo(20_000);
    }

    @Test
    void theOperatorSeesPlayersTimesBesideThePredictedOnes() {
        List<JsonPath> puzzles = IntStream.range(0, 3)
                .mapToObj(i -> get("/puzzles/generate?type=renban&size=6&difficulty=easy&listed=false&seed=" + i))
                .toList();
        IntStream.range(0, 3).forEach(i -> solveIn(100_000L * (i + 1), puzzles.get(i)));

        expect(401, ada.asks().get("/calibration"));
        JsonPath row = expect(200, Contestant.operator().get("/calibration"))
                .setRootPath("items.find { it.type == 'renban' && it.size == 6 }");
        assertThat(List.of(row.getInt("count"), row.getInt("medianMillis"))).containsExactly(3, 200_000);
        assertThat(row.getDouble("minutes"))
                .isEqualTo(puzzles.stream()
                        .map(puzzle -> puzzle.getDouble("minutes"))
                        .sorted()
                        .toList()
                        .get(1));
    }

    @Test
    void pagesHoldEachAttemptOnceEvenWhenAllStartedTogether() {
        List<String> ids = IntStream.range(0, 5)
                .mapToObj(i -> expect(200, anyone().get("/puzzles/generate?size=4&seed=page" + i))
                        .getString("id"))
                .toList();
        ids.forEach(ada::start);

        List<String> seen = new ArrayList<>();
        for (String cursor = ""; cursor != null; ) {
            JsonPath page = get("/players/me/attempts?limit=2&cursor=" + cursor);
            seen.addAll(page.getList("items.puzzleId"));
            cursor = page.getString("nextCursor");
        }
        assertThat(seen).containsExactlyInAnyOrderElementsOf(ids);
    }

    /** A second after the last. */
    private String press(String id, String button) {
        clock.advance(1000);
        JsonPath attempt = expect(200, ada.asks().post("/puzzles/{id}/attempts/me/{button}", id, button));
        return attempt.getString("status") + " " + attempt.getLong("activeMillis");
    }

    private void solveIn(long millis, JsonPath puzzle) {
        ada.start(puzzle.getString("id"));
        clock.advance(millis);
        assertThat(ada.finish(puzzle.getString("id"), solutionOf(puzzle)).getBoolean("solved"))
                .isTrue();
    }

    private List<Integer> streaks() {
        JsonPath stats = get("/players/me/stats");
        return List.of(stats.getInt("streak"), stats.getInt("longestStreak"));
    }

    private JsonPath get(String path) {
        return expect(200, ada.asks().get(path));
    }
}
