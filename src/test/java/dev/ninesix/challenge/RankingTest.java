package dev.ninesix.challenge;

import static dev.ninesix.blackbox.Contestant.anyone;
import static dev.ninesix.blackbox.Contestant.expect;
import static dev.ninesix.blackbox.Contestant.operator;
import static dev.ninesix.blackbox.Contestant.solutionOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ninesix.blackbox.Contestant;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RankingTest {
    private SetClock clock;
    private String id;
    private List<Integer> solution;

    @Test
    void aTimeAtTheFloorIsRankedAndOneBelowItIsNot() {
        JsonPath daily = playOn("2023-03-01");
        int floor = 250 * Collections.frequency(daily.getList("givens"), 0);

        assertThat(Contestant.named("Reader").start(id).getInt("floorMillis")).isEqualTo(floor);
        assertThat(finishedIn(floor - 1, "Hasty").resume(id).getString("result.unrankedReason"))
                .isEqualTo("too-fast");
        assertThat(finishedIn(floor, "Quick").resume(id).getInt("result.rank")).isEqualTo(1);
        assertThat(finishedIn(-5, "On a slow replica").resume(id).getInt("result.elapsedMillis"))
                .isZero();
    }

    @Test
    void aWrongBoardAndASecondStartLeaveTheClockRunning() {
        playOn("2023-03-02");
        Contestant ada = Contestant.named("Ada");
        ada.start(id);

        clock.advance(40_000);
        assertThat(ada.finish(id, solution.reversed()).getMap(""))
                .isEqualTo(Map.of("solved", false, "elapsedMillis", 40_000, "ranked", false));
        assertThat(ada.start(id).<String, Object>getMap(""))
                .containsEntry("startedAt", "2023-03-02T00:00:00Z")
                .containsEntry("serverTime", "2023-03-02T00:00:40Z");
        clock.advance(30_000);

        assertThat(ada.finish(id, solution).getInt("elapsedMillis")).isEqualTo(70_000);
    }

    @Test
    void helpUnranksAnAttemptUnderWayButNotAFinishedOneNorAnotherPuzzles() {
        playOn("2023-03-03");
        Contestant done = finishedIn(60_000, "Done");
        Contestant stuck = Contestant.named("Stuck");
        JsonPath other = expect(200, anyone().get("/puzzles/daily?difficulty=easy"));
        stuck.start(id);
        stuck.start(other.getString("id"));

        Stream.of(done, stuck)
                .forEach(each ->
                        expect(200, each.asks().body(Map.of("puzzleId", id)).post("/puzzles/hint")));
        clock.advance(50_000);

        assertThat(stuck.finish(id, solution).getString("unrankedReason")).isEqualTo("help-used");
        assertThat(stuck.finish(other.getString("id"), solutionOf(other)).getBoolean("ranked"))
                .isTrue();
        assertThat(done.finish(id, solution).getBoolean("ranked")).isTrue();
        assertThat(stuck.leaderboard(id, "").getList("items.name")).containsExactly("Done");
    }

    @Test
    void pagesKeepTheirPlaceAndTheirRanksWhileTimesComeAndGo() {
        playOn("2023-03-04");
        Contestant last = finishedIn(90_000, "F");
        Contestant b = finishedIn(50_000, "B");
        Contestant c = finishedIn(50_000, "C");
        Contestant a = finishedIn(40_000, "A");
        finishedIn(50_000, "D");
        finishedIn(70_000, "E");

        JsonPath first = last.leaderboard(id, "?limit=2");
        assertThat(lines(first)).containsExactly("1 A", "2 B");
        assertThat(first.getInt("me.rank")).isEqualTo(6);

        finishedIn(30_000, "Newcomer");
        JsonPath second = last.leaderboard(id, "?limit=2&cursor=" + first.getString("nextCursor"));
        assertThat(lines(second)).containsExactly("4 C", "5 D");

        expect(204, a.asks().delete("/players/me"));
        expect(204, operator().delete("/puzzles/{id}/leaderboard/{player}", id, b.id()));
        JsonPath third = last.leaderboard(id, "?limit=2&cursor=" + second.getString("nextCursor"));
        assertThat(lines(third)).containsExactly("4 E", "5 F");
        assertThat(third.getMap("me")).isEqualTo(third.getMap("items[1]"));
        assertThat(third.getMap("")).doesNotContainKey("nextCursor");

        assertThat(lines(c.leaderboard(id, "?limit=2&cursor=" + first.getString("nextCursor"))))
                .as("after a line that has gone")
                .containsExactly("2 C", "3 D");
        assertThat(last.finish(id, solution).getInt("rank"))
                .as("the rank that the time first took")
                .isEqualTo(1);
        assertThat(expect(200, anyone().get("/puzzles/{id}/leaderboard", id)).getMap(""))
                .containsOnlyKeys("items");
    }

    @Test
    void anyLegalBoardSolvesAPuzzleWithManySolutions() {
        clock = SetClock.installedAt("2023-03-05T00:00:00Z");
        JsonPath open = expect(
                200, anyone().get("/puzzles/generate?type=anti-knight&unique=false&includeSolution=true&listed=false"));
        id = open.getString("id");
        solution = open.<Integer>getList("solution").stream()
                .map(digit -> 10 - digit)
                .toList();

        assertThat(finishedIn(60_000, "Original").resume(id).getInt("result.rank"))
                .isEqualTo(1);
    }

    private JsonPath playOn(String day) {
        clock = SetClock.installedAt(day + "T00:00:00Z");
        JsonPath daily = expect(200, anyone().get("/puzzles/daily"));
        id = daily.getString("id");
        solution = solutionOf(daily);
        return daily;
    }

    private Contestant finishedIn(long millis, String name) {
        Contestant player = Contestant.named(name);
        player.start(id);
        clock.advance(millis);
        player.finish(id, solution);
        return player;
    }

    private static List<String> lines(JsonPath page) {
        return page.<Map<String, Object>>getList("items").stream()
                .map(item -> item.get("rank") + " " + item.get("name"))
                .toList();
    }
}
