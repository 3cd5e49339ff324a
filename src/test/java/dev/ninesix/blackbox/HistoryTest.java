package dev.ninesix.blackbox;

import static dev.ninesix.blackbox.Contestant.anyone;
import static dev.ninesix.blackbox.Contestant.expect;
import static dev.ninesix.blackbox.Contestant.refusal;
import static dev.ninesix.blackbox.Contestant.solutionOf;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class HistoryTest {
    @Test
    void aPlayerSeesTheirOwnAttemptsAndNobodyElses() {
        Contestant ada = Contestant.named("Ada");
        Contestant bob = Contestant.named("Bob");
        JsonPath puzzle = get(ada, "/puzzles/generate?type=shestoku&difficulty=easy&seed=history");
        String solved = puzzle.getString("id");
        String paused = get(ada, "/puzzles/generate?size=4&seed=history1").getString("id");
        String playing = get(ada, "/puzzles/generate?size=4&seed=history2").getString("id");
        ada.start(solved);
        ada.finish(solved, solutionOf(puzzle));
        ada.start(paused);
        expect(200, ada.asks().post("/puzzles/{id}/attempts/me/pause", paused));
        ada.start(playing);

        assertThat(get(ada, "/players/me/attempts").getList("items.status"))
                .containsExactly("playing", "paused", "solved");
        Map.of("solved", solved, "paused", paused, "playing", playing)
                .forEach((status, id) -> assertThat(get(ada, "/players/me/attempts?status=" + status)
                                .getList("items.puzzleId"))
                        .containsExactly(id));
        assertThat(get(ada, "/players/me/stats").getList("byType.size"))
                .containsExactly(puzzle.getList("hexes").size());

        assertThat(get(bob, "/players/me/attempts").getMap("")).isEqualTo(Map.of("items", List.of()));
        assertThat(get(bob, "/players/me/stats").getMap(""))
                .isEqualTo(Map.of("solved", 0, "streak", 0, "longestStreak", 0, "byType", List.of()));
        assertThat(refusal(404, bob.asks().post("/puzzles/{id}/attempts/me/resume", paused)))
                .isEqualTo("attempt-not-started");
        for (String own : List.of("attempts", "stats", "next")) {
            refusal(401, anyone().get("/players/me/" + own));
            assertThat(ada.asks().get("/players/me/" + own).header("Cache-Control"))
                    .isEqualTo("no-store");
        }
    }

    @Test
    void aRenameFollowsTheRulesOfAName() {
        Contestant ada = Contestant.named("Ada");
        expect(200, ada.asks().body(Map.of("name", "Zoë")).patch("/players/me"));
        refusal(422, ada.asks().body(Map.of("name", "a\nb")).patch("/players/me"));
        refusal(401, anyone().body(Map.of("name", "Eve")).patch("/players/me"));

        assertThat(get(ada, "/players/me").getMap("")).isEqualTo(Map.of("id", ada.id(), "name", "Zoë"));
    }

    @Test
    void theNextPuzzleIsListedOrNewAndNeverAChallengeAMixOrARepeat() {
        Contestant ada = Contestant.named("Ada");
        String kind = "?type=even-odd&size=6&difficulty=easy";
        String listed = get(ada, "/puzzles/generate" + kind).getString("id");
        List<String> barred = Stream.of(
                        "/puzzles/generate" + kind + "&listed=false",
                        "/puzzles/generate" + kind + "&mixWith=diagonal",
                        "/puzzles/daily" + kind)
                .map(path -> get(ada, path).getString("id"))
                .toList();
        int stored = get(ada, "/puzzles" + kind + "&limit=100").getList("items").size();

        List<String> played = new ArrayList<>();
        while (played.size() <= stored) {
            JsonPath next = get(ada, "/players/me/next" + kind);
            assertThat(next.<String, Object>getMap(""))
                    .containsAllEntriesOf(Map.of("type", "even-odd", "size", 6, "difficulty", "easy"))
                    .doesNotContainKey("solution");
            played.add(next.getString("id"));
            ada.start(played.getLast());
        }

        assertThat(played).doesNotHaveDuplicates().contains(listed).doesNotContainAnyElementsOf(barred);
        assertThat(get(Contestant.named("Bob"), "/players/me/next" + kind).getString("id"))
                .isIn(played);
    }

    @ParameterizedTest
    @CsvSource({
        "next?minutes=5&difficulty=easy, 422, /minutes",
        "next?minutes=0, 422, /minutes",
        "next?minutes=5&size=7, 422, /size",
        "next?minutes=5&type=custom, 422, /type",
        "attempts?status=lost, 400, /status",
        "attempts?cursor=x, 400, /cursor"
    })
    void aBadQueryIsRefusedAtItsField(String query, int status, String pointer) {
        assertThat(expect(status, Contestant.named("Ada").asks().get("/players/me/" + query))
                        .getString("errors[0].pointer"))
                .isEqualTo(pointer);
    }

    @Test
    void eachSizeMixAndUniquenessHasADailyButADefaultSpeltOutDoesNot() {
        Function<String, JsonPath> daily =
                query -> expect(200, anyone().get("/puzzles/daily?date=2021-06-01&" + query));
        assertThat(daily.apply("difficulty=easy&size=9&unique=true&mixWith=classic")
                        .getString("id"))
                .isEqualTo(daily.apply("difficulty=easy").getString("id"));
        assertThat(daily.apply("difficulty=easy&size=6").getInt("size")).isEqualTo(6);
        assertThat(daily.apply("type=anti-king&unique=false").getBoolean("unique"))
                .isFalse();

        JsonPath mix = daily.apply("type=even-odd&size=6&difficulty=easy&mixWith=diagonal");
        assertThat(mix.getList("mixWith")).containsExactly("diagonal");
        assertThat(daily.apply("type=even-odd&size=6&difficulty=easy&mixWith=diagonal,diagonal")
                        .getMap(""))
                .isEqualTo(mix.getMap(""));
        assertThat(refusal(422, anyone().get("/puzzles/weekly?size=7"))).isEqualTo("not-offered");
    }

    private static JsonPath get(Contestant player, String path) {
        return expect(200, player.asks().get(path));
    }
}
