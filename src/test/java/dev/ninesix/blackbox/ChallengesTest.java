package dev.ninesix.blackbox;

import static dev.ninesix.blackbox.Contestant.anyone;
import static dev.ninesix.blackbox.Contestant.atOnce;
import static dev.ninesix.blackbox.Contestant.expect;
import static dev.ninesix.blackbox.Contestant.refusal;
import static dev.ninesix.blackbox.Contestant.solutionOf;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class ChallengesTest {
    /** Named, so that a run across midnight asks for one puzzle throughout. It stays open until noon. */
    private final LocalDate today = LocalDate.now(ZoneOffset.UTC);

    @Test
    void everyTypeHasADailyThatShowsNeitherSeedNorSolution() {
        List<String> types = expect(200, anyone().get("/types")).getList("type");

        assertThat(types).isNotEmpty().allSatisfy(type -> {
            JsonPath daily =
                    expect(200, anyone().get("/puzzles/daily?type={type}&date={date}", type, today.toString()));

            assertThat(daily.<String, Object>getMap(""))
                    .containsEntry("type", type)
                    .doesNotContainKeys("seed", "solution");
            assertThat(daily.getString("challenge.period")).isEqualTo("daily");
            assertThat(expect(200, anyone().get("/puzzles/{id}", daily.getString("id")))
                            .getMap(""))
                    .isEqualTo(daily.getMap(""));
        });
    }

    @Test
    void eachPeriodDateAndDifficultyHasItsOwnPuzzle() {
        List<Object> grids = Stream.of(
                        "daily?date=2024-01-01",
                        "daily?date=2024-01-02",
                        "daily?date=2024-01-01&difficulty=easy",
                        "weekly?week=2024-W01")
                .map(query -> expect(200, anyone().get("/puzzles/" + query)).get("givens"))
                .toList();

        assertThat(grids).doesNotHaveDuplicates();
        assertThat(expect(200, anyone().get("/puzzles/daily?date=2024-01-01&type=CLASSIC&difficulty=Medium"))
                        .getList("givens"))
                .isEqualTo(grids.getFirst());
    }

    @Test
    void allWhoAskFirstGetOnePuzzle() {
        List<String> ids = atOnce(
                12,
                i -> expect(200, anyone().get("/puzzles/weekly?type=killer&week=2023-W30"))
                        .getString("id"));

        assertThat(ids).containsOnly(ids.getFirst());
    }

    @ParameterizedTest
    @CsvSource({
        "daily?date=9999-12-31, 404, challenge-not-open",
        "weekly?week=9999-W52, 404, challenge-not-open",
        "daily?date=2019-12-31, 404, not-found",
        "weekly?week=0000-W01, 404, not-found",
        "daily?date=2025-02-29, 400, unreadable-request",
        "weekly?week=2025-W53, 400, unreadable-request",
        "weekly?date=2025-01-01, 400, unreadable-request",
        "daily?seed=mine, 400, unreadable-request",
        "daily?type=chess, 400, unreadable-request",
        "daily?type=custom, 422, not-offered",
        "daily?difficulty=extreme, 422, not-offered"
    })
    void aChallengeThatCannotBeHadIsRefused(String query, int status, String code) {
        assertThat(refusal(status, anyone().get("/puzzles/" + query))).isEqualTo(code);
    }

    @Test
    void eachKindOfHelpNeedsATokenAndUnranksItsPlayerAlone() {
        JsonPath daily = expect(200, anyone().get("/puzzles/daily?difficulty=easy&date=" + today));
        String id = daily.getString("id");
        List<Integer> solution = solutionOf(daily);
        Map<String, Object> byId = Map.of("puzzleId", id);
        List<Function<RequestSpecification, Response>> kinds = List.of(
                request -> request.body(byId).post("/puzzles/solve"),
                request -> request.body(byId).post("/puzzles/hint"),
                request -> request.body(byId).post("/puzzles/analyze"),
                request -> request.body(byId).post("/puzzles/walkthrough"),
                request -> request.body(Map.of("puzzleId", id, "mode", "solutions"))
                        .post("/puzzles/candidates"),
                request -> request.body(Map.of("puzzleId", id, "board", daily.getList("givens")))
                        .post("/puzzles/validate"),
                request -> request.get("/puzzles/{id}?includeSolution=true", id),
                request -> request.get("/puzzles/{id}/image.svg?solution=true", id));

        assertThat(kinds).allSatisfy(help -> {
            Contestant helped = Contestant.named("Helped");
            assertThat(refusal(401, help.apply(anyone()))).isEqualTo("unauthorized");
            Response answer = help.apply(helped.asks());
            assertThat(answer.statusCode()).isEqualTo(200);
            assertThat(answer.header("Cache-Control")).isIn(null, "no-store");

            helped.start(id);
            assertThat(helped.finish(id, solution).getString("unrankedReason")).isEqualTo("help-used");
        });

        Contestant honest = Contestant.named("Honest");
        honest.start(id);
        expect(200, honest.asks().body(byId).post("/puzzles/candidates"));
        expect(
                200,
                honest.asks().body(Map.of("puzzleId", id, "board", solution)).post("/puzzles/conflicts"));
        expect(
                200,
                honest.asks().body(Map.of("puzzleId", id, "board", solution)).post("/puzzles/validate"));
        assertThat(honest.finish(id, solution).getString("unrankedReason")).isEqualTo("too-fast");
    }

    @Test
    void aChallengeIsNeverListedAndCanBeDeletedOnceItHasClosed() {
        String open =
                expect(200, anyone().get("/puzzles/daily?size=4&date=" + today)).getString("id");
        String closed = expect(200, anyone().get("/puzzles/daily?size=4&date=2024-02-02"))
                .getString("id");

        assertThat(expect(200, anyone().get("/puzzles?size=4&limit=100")).getList("items.id"))
                .doesNotContain(open, closed);
        assertThat(refusal(409, Contestant.operator().delete("/puzzles/{id}", open)))
                .isEqualTo("challenge-is-fixed");
        expect(204, Contestant.operator().delete("/puzzles/{id}", closed));
        refusal(404, anyone().get("/puzzles/{id}", closed));
    }

    @Test
    void aShestokuDailyTakesALayoutAndAPoolStyle() {
        Function<String, JsonPath> daily =
                query -> expect(200, anyone().get("/puzzles/daily?type=shestoku&date=2024-02-03" + query));
        JsonPath usual = daily.apply("");

        assertThat(daily.apply("&layout=cluster").getString("id")).isEqualTo(usual.getString("id"));
        assertThat(daily.apply("&poolStyle=" + usual.getString("poolStyle")).getString("id"))
                .isEqualTo(usual.getString("id"));
        assertThat(daily.apply("&poolStyle=scattered").getString("poolStyle")).isEqualTo("scattered");
        assertThat(daily.apply("&layout=islands").getList("constraints.kind")).contains("connector");
    }

    @Test
    void aClosedChallengeGivesItsSolutionToAnyoneAndRanksNobody() {
        String id = expect(200, anyone().get("/puzzles/daily?date=2024-01-01")).getString("id");
        List<Integer> solution = expect(200, anyone().get("/puzzles/{id}?includeSolution=true", id))
                .getList("solution");
        Contestant late = Contestant.named("Late");
        late.start(id);

        assertThat(late.finish(id, solution).<String, Object>getMap(""))
                .containsEntry("solved", true)
                .containsEntry("ranked", false)
                .containsEntry("unrankedReason", "challenge-closed")
                .doesNotContainKey("rank");
    }
}
