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
import java.util.UUID;
import java.util.stream.IntStream;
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
                .containsOnlyKeys("items", "total");
    }

    @Test
    void aLeaderboardShowsItsTotalThoseAroundThePlayerAndFriends() {
        playOn("2023-03-06");
        List<Contestant> players = IntStream.range(0, 7)
                .mapToObj(i -> finishedIn(40_000 + 7000 * i, "P" + i))
                .toList();
        String friends =
                "?players=" + players.get(5).id() + "," + players.get(1).id() + "," + UUID.randomUUID();

        assertThat(players.get(4).leaderboard(id, "?limit=1").getInt("total")).isEqualTo(7);
        assertThat(lines(players.get(4).leaderboard(id, "?around=me&limit=3"))).containsExactly("4 P3", "5 P4", "6 P5");
        assertThat(lines(players.get(4).leaderboard(id, "?around=me&limit=1"))).containsExactly("5 P4");
        assertThat(lines(players.get(1).leaderboard(id, "?around=me&limit=5")))
                .startsWith("1 P0")
                .hasSize(5);
        assertThat(lines(Contestant.named("New").leaderboard(id, "?around=me&limit=1")))
                .containsExactly("1 P0");
        assertThat(lines(players.get(4).leaderboard(id, friends))).containsExactly("2 P1", "6 P5");
        expect(401, anyone().get("/puzzles/{id}/leaderboard?around=me", id));
        expect(400, anyone().get("/puzzles/{id}/leaderboard?players=ada", id));
    }

    @Test
    void aPuzzlesStatisticsFollowItsPlayersAsTheyComeAndGo() {
        playOn("2023-03-07");
        assertThat(stats()).isEqualTo(Map.of("started", 0, "solved", 0));
        Contestant slow = finishedIn(95_000, "Slow");
        finishedIn(41_000, "Quick");
        finishedIn(45_000, "Next");
        finishedIn(10, "Hasty");
        Contestant.named("Idle").start(id);
        Contestant middling = finishedIn(43_000, "Middling");

        assertThat(stats()).isEqualTo(Map.of("started", 6, "solved", 5, "medianMillis", 44_000));
        assertThat(middling.finish(id, solution).getDouble("fasterThan")).isEqualTo(0.667);
        assertThat(slow.finish(id, solution).getMap("")).doesNotContainKey("fasterThan");
        expect(204, slow.asks().delete("/players/me"));
        assertThat(stats()).isEqualTo(Map.of("started", 5, "solved", 4, "medianMillis", 43_000));
    }

    @Test
    void aHiddenPlayerIsOnNoLeaderboardUntilTheyAreShownAgain() {
        playOn("2023-03-08");
        String first = id;
        Contestant rude = finishedIn(40_000, "Rude");
        Contestant ada = finishedIn(50_000, "Ada");

        assertThat(moderate(rude, Map.of("hidden", true, "name", "Player")))
                .isEqualTo(Map.of("id", rude.id(), "name", "Player", "hidden", true));
        assertThat(lines(ada.leaderboard(first, ""))).containsExactly("1 Ada");
        assertThat(ada.leaderboard(first, "?players=" + rude.id()).getMap(""))
                .containsEntry("total", 1)
                .containsEntry("items", List.of());
        playOn("2023-03-09");
        rude.start(id);
        clock.advance(60_000);
        assertThat(rude.finish(id, solution).getString("unrankedReason")).isEqualTo("hidden");

        moderate(rude, Map.of("hidden", false));
        assertThat(lines(ada.leaderboard(first, ""))).containsExactly("1 Player", "2 Ada");
        expect(204, operator().delete("/players/{id}", rude.id()));
        expect(404, operator().delete("/players/{id}", rude.id()));
        expect(401, rude.asks().get("/players/me"));
        expect(401, ada.asks().delete("/players/{id}", ada.id()));
        assertThat(lines(ada.leaderboard(first, ""))).containsExactly("1 Ada");
    }

    @Test
    void aReplayIsNeverRankedAndLeavesTheResult() {
        JsonPath daily = playOn("2023-03-10");
        Contestant ada = finishedIn(90_000, "Ada");
        Contestant bob = Contestant.named("Bob");
        bob.start(id);
        clock.advance(5000);

        for (Contestant player : List.of(ada, bob)) {
            expect(204, player.asks().delete("/puzzles/{id}/attempts/me", id));
            assertThat(player.start(id).<String, Object>getMap(""))
                    .containsAllEntriesOf(Map.of(
                            "status",
                            "playing",
                            "activeMillis",
                            0,
                            "unrankedReason",
                            "replay",
                            "board",
                            daily.getList("givens")));
            expect(200, player.save(id, Map.of("board", solution)));
            clock.advance(30_000);
            assertThat(player.finish(id, solution).getMap(""))
                    .isEqualTo(Map.of(
                            "solved", true, "elapsedMillis", 30_000, "ranked", false, "unrankedReason", "replay"));
        }

        assertThat(ada.resume(id).<String, Object>getMap("result"))
                .containsEntry("rank", 1)
                .containsEntry("elapsedMillis", 90_000);
        assertThat(lines(ada.leaderboard(id, ""))).containsExactly("1 Ada");
        assertThat(stats()).isEqualTo(Map.of("started", 2, "solved", 2, "medianMillis", 90_000));
    }

    @Test
    void aRefusedWordGetsIntoNoName() {
        expect(422, anyone().body(Map.of("name", "Bändit")).post("/players"));
        expect(
                422,
                Contestant.named("Ada").asks().body(Map.of("name", "Bändit")).patch("/players/me"));
    }

    private Map<String, Object> stats() {
        return expect(200, anyone().get("/puzzles/{id}/stats", id)).getMap("");
    }

    private static Map<String, Object> moderate(Contestant player, Map<String, Object> change) {
        return expect(200, operator().body(change).patch("/players/{id}", player.id()))
                .getMap("");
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
