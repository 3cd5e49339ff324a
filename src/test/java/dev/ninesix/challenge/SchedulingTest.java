package dev.ninesix.challenge;

import static dev.ninesix.blackbox.Contestant.anyone;
import static dev.ninesix.blackbox.Contestant.atOnce;
import static dev.ninesix.blackbox.Contestant.expect;
import static dev.ninesix.blackbox.Contestant.operator;
import static dev.ninesix.blackbox.Contestant.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ninesix.blackbox.Contestant;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class SchedulingTest {
    private static final Map<String, Object> KIND = Map.of("type", "palindrome", "size", 6, "difficulty", "easy");
    private static final String QUERY = "?type=palindrome&size=6&difficulty=easy";

    private SetClock clock;

    @BeforeEach
    void begin() {
        clock = SetClock.installedAt("2022-11-01T12:00:00Z");
    }

    @Test
    void aChosenPuzzleLeaksThroughNoRouteAndThenIsTheDaily() {
        JsonPath source = generate("chosen/0");
        String id = source.getString("id");
        String daily = "/puzzles/daily" + QUERY + "&date=2022-11-10";
        expect(
                200,
                anyone().body(Map.of("puzzleId", id, "board", source.getList("givens")))
                        .post("/puzzles/conflicts"));
        String generated = expect(200, operator().get(daily)).getString("id");
        String copy = expect(200, schedule(daily, id)).getString("id");
        Contestant stranger = Contestant.named("Stranger");

        assertThat(expect(200, schedule(daily, id)).getString("id"))
                .isEqualTo(copy)
                .isNotEqualTo(generated);
        assertThat(operator().get(daily).header("Cache-Control")).isEqualTo("no-store");
        refusal(404, anyone().get(daily));
        expect(200, anyone().get("/puzzles/generate" + QUERY + "&seed=chosen/0&listed=true"));
        assertThat(expect(200, anyone().get("/puzzles" + QUERY)).getList("items.id"))
                .doesNotContain(id, copy);
        assertThat(expect(200, stranger.asks().get("/players/me/next" + QUERY)).getString("id"))
                .isNotIn(id, copy);
        for (String hidden : List.of(id, copy)) {
            Stream.of("", "/drawing", "/image.svg", "/export?format=fpuzzles", "/stats", "/leaderboard")
                    .forEach(route -> refusal(404, anyone().get("/puzzles/" + hidden + route)));
            refusal(404, stranger.asks().post("/puzzles/{id}/attempts", hidden));
            refusal(404, stranger.asks().body(Map.of("puzzleId", hidden)).post("/puzzles/solve"));
            refusal(
                    404,
                    anyone().body(Map.of("puzzleId", hidden, "board", source.getList("givens")))
                            .post("/puzzles/conflicts"));
            refusal(404, anyone().body(Map.of("puzzleIds", List.of(hidden))).post("/sheets"));
            refusal(409, operator().body(Map.of("listed", true)).patch("/puzzles/{id}", hidden));
            Stream.of("/books", "/packs")
                    .forEach(route -> refusal(404, publish(route, Map.of("puzzleIds", List.of(hidden)))));
        }
        Map<String, Object> bySeed = new HashMap<>(KIND);
        bySeed.put("seed", "chosen");
        Stream.of("/books", "/packs")
                .forEach(route -> refusal(409, publish(route, Map.of("generate", bySeed, "count", 1))));

        clock.set("2022-11-09T10:00:00Z");
        JsonPath opened = expect(200, anyone().get(daily));
        assertThat(opened.<String, Object>getMap(""))
                .containsEntry("id", copy)
                .containsEntry("constraints", source.getList("constraints"))
                .doesNotContainKey("seed");
        assertThat(refusal(409, schedule(daily, generate("too late").getString("id"))))
                .isEqualTo("challenge-is-fixed");
        refusal(404, anyone().get("/puzzles/{id}?includeSolution=true", id));
        clock.set("2022-11-11T12:00:00Z");
        expect(200, anyone().get("/puzzles/{id}", id));
    }

    @Test
    void ofChoicesThatRaceOneStandsAndTheOthersAreFreeAgain() {
        String weekly = "/puzzles/weekly" + QUERY + "&week=2022-W47";
        List<String> ids = IntStream.range(0, 4)
                .mapToObj(i -> generate("race" + i).getString("id"))
                .toList();

        atOnce(4, i -> expect(200, schedule(weekly, ids.get(i))));

        JsonPath chosen = expect(200, operator().get(weekly));
        assertThat(chosen.getString("challenge.week")).isEqualTo("2022-W47");
        assertThat(ids)
                .map(id -> anyone().get("/puzzles/{id}", id).statusCode())
                .containsExactlyInAnyOrder(200, 200, 200, 404);
        expect(204, operator().delete("/puzzles/{id}", chosen.getString("id")));
        ids.forEach(id -> expect(200, anyone().get("/puzzles/{id}", id)));
    }

    @Test
    void aPuzzleThatIsOfAnotherSortOrInUseIsRefused() {
        String daily = "/puzzles/daily" + QUERY + "&date=2022-11-20";
        List<String> inUse = Stream.of("packed", "played", "taken")
                .map(seed -> generate(seed).getString("id"))
                .toList();
        expect(201, publish("/packs", Map.of("puzzleIds", inUse.subList(0, 1))));
        Contestant.named("Ada").start(inUse.get(1));
        expect(200, schedule(daily.replace("11-20", "11-21"), inUse.get(2)));

        inUse.forEach(id -> assertThat(refusal(409, schedule(daily, id))).isEqualTo("puzzle-in-use"));
        expect(200, anyone().get("/puzzles/{id}", inUse.get(1)));
        String free = generate("free").getString("id");
        assertThat(expect(422, schedule(daily.replace("&size=6", ""), free)).getString("detail"))
                .contains("size is 6");
        assertThat(expect(422, schedule(daily.replace("palindrome", "classic"), free))
                        .getString("detail"))
                .contains("type is palindrome");
        refusal(404, schedule(daily, "none"));
        refusal(401, anyone().body(Map.of("puzzleId", free)).put(daily));
    }

    @Test
    void aSettersPuzzleKeepsItsCredit() {
        String id = expect(
                        201,
                        operator()
                                .body(Map.of("puzzle", generate("set").getMap(""), "title", "Dawn", "author", "Ada"))
                                .post("/puzzles"))
                .getString("id");
        String daily = "/puzzles/daily" + QUERY + "&date=2022-11-25";
        expect(200, schedule(daily, id));

        assertThat(expect(200, operator().get(daily)).<String, Object>getMap(""))
                .containsEntry("title", "Dawn")
                .containsEntry("author", "Ada");
    }

    @Test
    void aShestokuIsAClusterWhateverConnectorsItHas() {
        String query = "?type=shestoku&difficulty=easy&size=14";
        JsonPath cluster = expect(200, anyone().get("/puzzles/generate" + query + "&seed=joined"));
        String daily = "/puzzles/daily" + query + "&date=2022-11-27";

        assertThat(cluster.getList("constraints")).isNotEmpty();
        assertThat(expect(422, schedule(daily + "&layout=islands", cluster.getString("id")))
                        .getString("detail"))
                .contains("layout is cluster");
        expect(200, schedule(daily, cluster.getString("id")));
    }

    private static JsonPath generate(String seed) {
        return expect(200, anyone().get("/puzzles/generate" + QUERY + "&seed=" + seed));
    }

    private static Response schedule(String challenge, String puzzleId) {
        return operator().body(Map.of("puzzleId", puzzleId)).put(challenge);
    }

    private static Response publish(String route, Map<String, Object> section) {
        return operator()
                .body(Map.of("title", "T", "sections", List.of(section)))
                .post(route);
    }
}
