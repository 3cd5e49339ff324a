package dev.ninesix.challenge;

import static dev.ninesix.blackbox.Contestant.anyone;
import static dev.ninesix.blackbox.Contestant.atOnce;
import static dev.ninesix.blackbox.Contestant.expect;
import static dev.ninesix.blackbox.Contestant.operator;
import static dev.ninesix.blackbox.Contestant.refusal;
import static dev.ninesix.blackbox.Contestant.solutionOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ninesix.blackbox.Contestant;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class OfflinePlayTest {
    private SetClock clock;
    private Contestant ada;

    @BeforeEach
    void begin() {
        clock = SetClock.installedAt("2022-09-10T12:00:00Z");
        ada = Contestant.named("Ada");
    }

    @Test
    void aSolveCountsOnceHoweverManyDevicesHandItIn() {
        JsonPath daily = daily("2022-09-10");
        ada.start(daily.getString("id"));
        clock.advance(3_600_000);

        List<Map<String, Object>> results = atOnce(
                4,
                i -> handIn(List.of(solve(daily, "2022-09-10T14:30:00+02:00"))).getMap("items[0]"));

        assertThat(results)
                .containsOnly(Map.of(
                        "solved", true, "elapsedMillis", 1_800_000, "ranked", false, "unrankedReason", "offline"));
        assertThat(get("/players/me/attempts").<String, Object>getMap("items[0]"))
                .containsAllEntriesOf(Map.of("status", "solved", "activeMillis", 300_000, "size", 4));
        assertThat(get("/players/me/attempts").getString("items[0].challenge.date"))
                .isEqualTo("2022-09-10");
        assertThat(get("/players/me/stats").getInt("byType[0].bestMillis")).isEqualTo(300_000);
        assertThat(ada.leaderboard(daily.getString("id"), "").getInt("total")).isZero();
        assertThat(get("/puzzles/" + daily.getString("id") + "/stats").getInt("solved"))
                .isEqualTo(1);
    }

    @Test
    void aDailyCountsInAStreakIfItWasOpenThenAndAWeekHasNotPassed() {
        handIn(List.of(
                solve(daily("2022-09-03"), "2022-09-03T11:59:59Z"),
                solve(daily("2022-09-04"), "2022-09-03T12:00:00Z"),
                solve(daily("2022-09-05"), "2022-09-06T11:59:59Z"),
                solve(daily("2022-09-06"), "2022-09-07T12:00:00Z"),
                solve(daily("2022-09-09"), "2022-09-08T09:59:59Z")));

        assertThat(get("/players/me/stats").getInt("solved")).isEqualTo(5);
        assertThat(get("/players/me/export").getList("attempts.streakDate"))
                .containsExactly(null, "2022-09-04", "2022-09-05", null, null);
        assertThat(get("/players/me/stats").getInt("longestStreak")).isEqualTo(2);
    }

    @Test
    void aSolveThatCannotBeTakenHoldsUpNoOther() {
        JsonPath daily = daily("2022-09-08");
        Map<String, Object> good = solve(daily, "2022-09-08T12:00:00Z");
        List<Map<String, Object>> solves = Stream.<Map<String, Object>>of(
                        Map.of("puzzleId", "none"),
                        Map.of("board", daily.getList("givens")),
                        Map.of("board", List.of(1)),
                        Map.of("activeMillis", -1),
                        Map.of("finishedAt", "yesterday"),
                        Map.of("finishedAt", "2022-09-11T12:00:00Z"),
                        Map.of("finishedAt", "1970-01-01T00:00:00Z"),
                        Map.of())
                .map(change -> {
                    Map<String, Object> changed = new HashMap<>(good);
                    changed.putAll(change);
                    return changed;
                })
                .toList();

        JsonPath answer = handIn(solves);

        assertThat(answer.getList("items.findAll { it.problem }.collect { it.problem.errors[0].pointer }"))
                .containsExactly(
                        "/solves/0/puzzleId",
                        "/solves/1/board",
                        "/solves/2/board",
                        "/solves/3/activeMillis",
                        "/solves/4/finishedAt",
                        "/solves/5/finishedAt",
                        "/solves/6/finishedAt");
        assertThat(answer.getBoolean("items[7].solved")).isTrue();
        refusal(
                413,
                ada.asks()
                        .body(Map.of("solves", Collections.nCopies(101, good)))
                        .post("/players/me/solves"));
    }

    @Test
    void aCalendarHasTheDatesThatHaveOpenedAndGeneratesNothing() {
        clock.set("2022-10-03T10:00:00Z");
        JsonPath solved = daily("2022-10-01");
        String started = daily("2022-10-02").getString("id");
        String untouched = daily("2022-10-03").getString("id");
        expect(200, operator().get("/puzzles/daily?size=4&date=2022-10-05"));
        handIn(List.of(solve(solved, "2022-10-01T12:00:00Z")));
        ada.start(started);

        for (String query : List.of("size=4", "size=4&month=2022-10&difficulty=easy")) {
            assertThat(get("/players/me/calendar?" + query).<Map<String, Object>>getList("days"))
                    .containsExactly(
                            Map.of(
                                    "date",
                                    "2022-10-01",
                                    "puzzleId",
                                    solved.getString("id"),
                                    "status",
                                    "solved",
                                    "activeMillis",
                                    300_000),
                            Map.of("date", "2022-10-02", "puzzleId", started, "status", "playing", "activeMillis", 0),
                            Map.of("date", "2022-10-03", "puzzleId", untouched),
                            Map.of("date", "2022-10-04"));
        }
        assertThat(get("/players/me/calendar?type=shestoku").getList("days.puzzleId"))
                .hasSize(4)
                .containsOnlyNulls();
        assertThat(get("/players/me/calendar?month=2022-11").getList("days")).isEmpty();
        refusal(400, ada.asks().get("/players/me/calendar?month=2022-13"));
    }

    @Test
    void anExportHasEveryAttemptAndAllThatWasSaved() {
        assertThat(get("/players/me/export").getList("attempts")).isEmpty();
        String daily = daily("2022-09-11").getString("id");
        expect(200, ada.asks().body(Map.of("puzzleId", daily)).post("/puzzles/hint"));
        List<String> ids = expect(
                        200,
                        anyone().accept("application/json")
                                .body(Map.of("size", 4, "count", 30))
                                .post("/puzzles/batch/generate"))
                .getList("puzzle.id");
        ids.forEach(ada::start);
        expect(200, ada.save(ids.getFirst(), Map.of("state", Map.of("undo", "Zoë"))));

        JsonPath export = get("/players/me/export");

        assertThat(export.<String, Object>getMap("player"))
                .containsAllEntriesOf(Map.of("id", ada.id(), "name", "Ada", "helpedWith", List.of(daily)));
        assertThat(export.<String>getList("attempts.puzzleId")).containsExactlyInAnyOrderElementsOf(ids);
        assertThat(export.getList("attempts.state.undo")).contains("Zoë");
        assertThat(ada.start(daily).getString("unrankedReason")).isEqualTo("help-used");
        refusal(401, anyone().get("/players/me/export"));
    }

    private JsonPath daily(String date) {
        return get("/puzzles/daily?size=4&date=" + date);
    }

    private static Map<String, Object> solve(JsonPath puzzle, String finishedAt) {
        return Map.of(
                "puzzleId",
                puzzle.getString("id"),
                "board",
                solutionOf(puzzle),
                "activeMillis",
                300_000,
                "finishedAt",
                finishedAt);
    }

    private JsonPath handIn(List<Map<String, Object>> solves) {
        return expect(200, ada.asks().body(Map.of("solves", solves)).post("/players/me/solves"));
    }

    private JsonPath get(String path) {
        return expect(200, ada.asks().get(path));
    }
}
