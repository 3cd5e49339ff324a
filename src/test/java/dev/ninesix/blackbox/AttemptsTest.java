package dev.ninesix.blackbox;

import static dev.ninesix.blackbox.Contestant.anyone;
import static dev.ninesix.blackbox.Contestant.atOnce;
import static dev.ninesix.blackbox.Contestant.expect;
import static dev.ninesix.blackbox.Contestant.operator;
import static dev.ninesix.blackbox.Contestant.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class AttemptsTest {
    private static final List<Integer> SOLUTION = List.of(1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1);

    /** One empty cell, so the floor for a ranked time is soon waited out. */
    private static final List<Integer> GIVENS = withFirst(0);

    private static final List<List<Integer>> NO_NOTES = Collections.nCopies(GIVENS.size(), List.of());

    private String id;
    private Contestant ada;

    @BeforeEach
    void storeAPuzzle() {
        id = expect(
                        201,
                        operator()
                                .body(Map.of("puzzle", Map.of("size", 4, "givens", GIVENS)))
                                .post("/puzzles"))
                .getString("id");
        ada = Contestant.named("Ada");
    }

    @AfterEach
    void deleteItWithAllItsAttempts() {
        expect(204, operator().accept(Contestant.ONLY_PROBLEMS).delete("/puzzles/{id}", id));
        assertThat(refusal(404, ada.asks().get("/puzzles/{id}/attempts/me", id)))
                .isEqualTo("not-found");
    }

    @Test
    void startsThatRaceAllGetOneStart() {
        List<String> starts = atOnce(8, i -> ada.start(id).getString("startedAt"));

        assertThat(starts).containsOnly(ada.resume(id).getString("startedAt"));
    }

    @Test
    void whatWasSavedIsResumedAndWhatIsLeftOutStays() {
        JsonPath fresh = ada.start(id);
        assertThat(List.of(fresh.getList("board"), fresh.getList("notes")))
                .containsExactly(List.copyOf(GIVENS), List.copyOf(NO_NOTES));
        List<List<Integer>> notes = new ArrayList<>(NO_NOTES);
        notes.set(0, List.of(3, 1));

        expect(200, ada.save(id, Map.of("notes", notes)));
        expect(200, ada.save(id, Map.of("board", "2234 3412 2143 4321")));
        expect(200, ada.save(id, ada.resume(id).getMap("")));

        assertThat(ada.resume(id).<String, Object>getMap(""))
                .containsEntry("board", withFirst(2))
                .containsEntry("notes", notes)
                .containsEntry("startedAt", fresh.getString("startedAt"))
                .doesNotContainKey("result");
        assertThat(expect(200, ada.save(id, Map.of("notes", List.of()))).getList("notes"))
                .isEqualTo(NO_NOTES);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"board": [1, 2, 3]}                                         | 422 | /board
            {"notes": [[1]]}                                             | 422 | /notes
            {"notes": [[],[1,5],[],[],[],[],[],[],[],[],[],[],[],[],[],[]]} | 422 | /notes/1/1
            {"notes": "pencil"}                                          | 400 | /notes
            {"playerId": "another"}                                      | 400 | /playerId
            """)
    void aBadSaveIsRefusedAndLosesNothing(String body, int status, String pointer) {
        ada.start(id);
        expect(200, ada.save(id, Map.of("board", withFirst(2))));

        assertThat(expect(status, ada.save(id, body)).getString("errors[0].pointer"))
                .isEqualTo(pointer);
        assertThat(ada.resume(id).getList("board")).isEqualTo(withFirst(2));
    }

    @Test
    void ofDevicesThatSaveOverOneRevisionExactlyOneWins() {
        ada.start(id);
        String address = "/puzzles/" + id + "/attempts/me";
        String seen = ada.asks().get(address).header("ETag");

        List<Integer> statuses = atOnce(
                6,
                i -> ada.asks()
                        .header("If-Match", seen)
                        .body(Map.of("state", Map.of("device", i)))
                        .put(address)
                        .statusCode());

        assertThat(statuses).containsOnly(200, 412).containsOnlyOnce(200);
        assertThat(ada.resume(id).getInt("state.device")).isEqualTo(statuses.indexOf(200));
        assertThat(refusal(412, ada.asks().header("If-Match", seen).delete(address)))
                .isEqualTo("attempt-changed");
        String latest = ada.asks().get(address).header("ETag");
        expect(200, ada.asks().post(address + "/pause"));
        expect(200, ada.asks().header("If-Match", "W/" + latest).body(Map.of()).put(address));
    }

    @Test
    void theStateIsAnyObjectOfUpTo16KiB() {
        ada.start(id);
        String odd = "{\"state\": {\"z\": [1, null, 0.5], \"a\": \"\\u0000\\ud83d \\ud83e\\udde9\"}}";
        expect(200, ada.save(id, odd));
        expect(
                200,
                ada.asks()
                        .body(ada.asks().get("/puzzles/{id}/attempts/me", id).asByteArray())
                        .put("/puzzles/{id}/attempts/me", id));
        refusal(413, ada.save(id, Map.of("state", Map.of("a", "x".repeat(16 * 1024 - 7)))));
        refusal(400, ada.save(id, Map.of("state", List.of())));

        assertThat(Http.ok(ada.asks().get("/puzzles/{id}/attempts/me", id)).get("state"))
                .isEqualTo(Http.parse(odd).get("state"));
        expect(200, ada.save(id, Map.of("state", Map.of("a", "x".repeat(16 * 1024 - 8)))));
    }

    @Test
    void noPlayerReadsOrChangesAnothersAttempt() {
        Contestant bob = Contestant.named("Bob");
        ada.start(id);
        expect(200, ada.save(id, Map.of("board", withFirst(2))));

        refusal(401, anyone().get("/puzzles/{id}/attempts/me", id));
        refusal(404, bob.asks().get("/puzzles/{id}/attempts/{player}", id, ada.id()));
        assertThat(List.of(
                        bob.asks().get("/puzzles/{id}/attempts/me", id),
                        bob.save(id, Map.of("board", SOLUTION)),
                        bob.handIn(id, SOLUTION)))
                .allSatisfy(answer -> assertThat(refusal(404, answer)).isEqualTo("attempt-not-started"));
        assertThat(bob.start(id).getList("board")).isEqualTo(GIVENS);
        bob.finish(id, SOLUTION);

        assertThat(ada.resume(id).<String, Object>getMap(""))
                .containsEntry("board", withFirst(2))
                .doesNotContainKey("result");
    }

    @Test
    void finishesThatRaceGetOneResultAndOnePlace() {
        startAndWaitOutTheFloor(ada);
        assertThat(ada.finish(id, withFirst(2)).<String, Object>getMap(""))
                .containsEntry("solved", false)
                .containsOnlyKeys("solved", "elapsedMillis", "ranked");

        List<Map<String, Object>> results =
                atOnce(8, i -> ada.finish(id, SOLUTION).getMap(""));

        Map<String, Object> result = ada.resume(id).getMap("result");
        assertThat(result)
                .containsEntry("solved", true)
                .containsEntry("ranked", true)
                .containsEntry("rank", 1);
        assertThat(results).allSatisfy(each -> assertThat(each).isEqualTo(result));
        assertThat(ada.finish(id, withFirst(2)).getMap("")).isEqualTo(result);
        assertThat(refusal(409, ada.save(id, Map.of("board", GIVENS)))).isEqualTo("attempt-finished");
        Map<String, Object> line =
                Map.of("rank", 1, "playerId", ada.id(), "name", "Ada", "elapsedMillis", result.get("elapsedMillis"));
        assertThat(ada.leaderboard(id, "").getMap(""))
                .isEqualTo(Map.of("items", List.of(line), "me", line, "total", 1));
    }

    @Test
    void theOperatorAloneRemovesATimeAndItStaysRemoved() {
        startAndWaitOutTheFloor(ada);
        ada.finish(id, SOLUTION);
        String time = "/puzzles/" + id + "/leaderboard/" + ada.id();

        refusal(401, ada.asks().delete(time));
        expect(204, operator().accept(Contestant.ONLY_PROBLEMS).delete(time));
        refusal(404, operator().delete(time));
        refusal(404, operator().delete("/puzzles/{id}/leaderboard/nobody", id));

        assertThat(ada.finish(id, SOLUTION).getString("unrankedReason")).isEqualTo("removed");
        assertThat(ada.leaderboard(id, "").getMap("")).isEqualTo(Map.of("items", List.of(), "total", 0));
    }

    @Test
    void playersWhoAreDeletedAsTheyFinishLeaveNothingBehind() {
        List<Contestant> leavers =
                Stream.generate(() -> Contestant.named("Leaver")).limit(6).toList();
        leavers.forEach(each -> each.start(id));
        startAndWaitOutTheFloor(ada);

        List<Integer> statuses = atOnce(
                12,
                i -> (i % 2 == 0
                                ? leavers.get(i / 2).handIn(id, SOLUTION)
                                : leavers.get(i / 2).asks().delete("/players/me"))
                        .statusCode());

        assertThat(statuses)
                .isSubsetOf(200, 204, 401)
                .filteredOn(status -> status == 204)
                .hasSize(6);
        assertThat(ada.finish(id, SOLUTION).getInt("rank")).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"limit=0, 422", "limit=ten, 400", "cursor=nonsense, 400", "cursor=zzzzzzzzzzzzz_1, 400", "page=2, 400"})
    void aBadLeaderboardQueryIsRefused(String query, int status) {
        assertThat(refusal(status, anyone().get("/puzzles/" + id + "/leaderboard?" + query)))
                .isNotEmpty();
    }

    private void startAndWaitOutTheFloor(Contestant player) {
        JsonPath attempt = player.start(id);
        Instant ranked = Instant.parse(attempt.getString("startedAt")).plusMillis(attempt.getLong("floorMillis"));
        await().until(() ->
                Instant.parse(player.resume(id).getString("serverTime")).isAfter(ranked));
    }

    private static List<Integer> withFirst(int value) {
        return Stream.concat(Stream.of(value), SOLUTION.stream().skip(1)).toList();
    }
}
