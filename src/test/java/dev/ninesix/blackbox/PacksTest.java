package dev.ninesix.blackbox;

import static dev.ninesix.blackbox.Contestant.anyone;
import static dev.ninesix.blackbox.Contestant.expect;
import static dev.ninesix.blackbox.Contestant.operator;
import static dev.ninesix.blackbox.Contestant.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class PacksTest {
    @Test
    void aPackComesWholeAndInOrderAndCanBeKept() {
        String daily = expect(200, anyone().get("/puzzles/daily?size=4")).getString("id");
        String guest = expect(200, anyone().get("/puzzles/generate?size=4")).getString("id");
        Map<String, Object> request = Map.of(
                "title",
                "Zoë's 数独",
                "seed",
                "pack",
                "sections",
                List.of(
                        Map.of(
                                "title",
                                "Warm-up",
                                "generate",
                                Map.of("type", "thermo", "size", 6, "difficulty", "easy"),
                                "count",
                                4),
                        Map.of("puzzleIds", List.of(guest, daily))));
        refusal(401, anyone().body(request).post("/packs"));
        JsonPath made = expect(201, operator().body(request).post("/packs"));
        String address = "/packs/" + made.getString("id");

        Response whole = anyone().get(address + "?includeSolution=true&includeDrawing=true");
        JsonPath pack = expect(200, whole);
        assertThat(pack.getString("title")).isEqualTo("Zoë's 数独");
        assertThat(pack.<Map<String, Object>>getList("sections"))
                .containsExactly(Map.of("title", "Warm-up", "count", 4), Map.of("count", 2));
        assertThat(pack.<String>getList("puzzles.id"))
                .isEqualTo(made.getList("puzzles.id"))
                .endsWith(guest, daily);
        assertThat(pack.<Float>getList("puzzles.minutes").subList(0, 4)).isSorted();
        assertThat(pack.getList("puzzles.findAll { it.solution }"))
                .as("all but the open daily")
                .hasSize(5);
        assertThat(pack.getList("puzzles.seed")).containsOnlyNulls();
        assertThat(pack.getMap("puzzles[4].drawing"))
                .isEqualTo(expect(200, anyone().get("/puzzles/{id}/drawing", guest))
                        .getMap(""));
        expect(200, anyone().body(Map.of("puzzle", pack.getMap("puzzles[0]"))).post("/puzzles/solve"));
        assertThat(anyone().header("If-None-Match", whole.header("ETag"))
                        .get(address + "?includeSolution=true&includeDrawing=true")
                        .statusCode())
                .isEqualTo(304);
        assertThat(expect(200, anyone().get(address)).getMap("puzzles[0]")).doesNotContainKeys("solution", "drawing");
        assertThat(expect(200, anyone().get("/packs?limit=100")).getList("items"))
                .contains(made.getMap(""));

        Contestant ada = Contestant.named("Ada");
        ada.start(guest);
        ada.start(expect(200, anyone().get("/puzzles/generate?size=4")).getString("id"));
        assertThat(expect(200, ada.asks().get("/players/me/attempts?packId=" + made.getString("id")))
                        .getList("items.puzzleId"))
                .containsExactly(guest);

        refusal(401, anyone().delete(address));
        expect(204, operator().delete(address));
        refusal(404, anyone().get(address));
        refusal(404, ada.asks().get("/players/me/attempts?packId=" + made.getString("id")));
        ada.resume(guest);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"generate": {"size": 7}, "count": 1} | 422 | /sections/0/generate/size
            {"generate": {}, "count": 501}        | 413 | /sections
            {"generate": {}}                      | 422 | /sections/0/count
            {"puzzleIds": ["none"]}               | 404 | /sections/0/puzzleIds/0
            """)
    void aBadSectionIsNamed(String section, int status, String pointer) {
        assertThat(expect(
                                status,
                                operator()
                                        .body("{\"title\": \"T\", \"sections\": [" + section + "]}")
                                        .post("/packs"))
                        .getString("errors[0].pointer"))
                .isEqualTo(pointer);
    }

    @Test
    void aDrawingComesWhereverASolutionDoes() {
        JsonPath made = expect(200, anyone().get("/puzzles/generate?size=4&includeDrawing=true"));

        assertThat(made.getList("drawing.cells")).hasSize(16);
        assertThat(expect(200, anyone().get("/puzzles/{id}?includeDrawing=true", made.getString("id")))
                        .getMap("drawing"))
                .isEqualTo(made.getMap("drawing"));
        assertThat(anyone().body(Map.of("size", 4, "count", 1, "includeDrawing", true))
                        .post("/puzzles/batch/generate")
                        .asString())
                .contains("\"shapes\"");
    }

    @Test
    void theOperatorListsAndUnlistsAPuzzle() {
        String id = expect(200, anyone().get("/puzzles/generate?size=4")).getString("id");

        refusal(401, anyone().body(Map.of("listed", false)).patch("/puzzles/{id}", id));
        for (boolean listed : new boolean[] {false, true}) {
            expect(200, operator().body(Map.of("listed", listed)).patch("/puzzles/{id}", id));
            assertThat(expect(200, anyone().get("/puzzles?size=4"))
                            .getList("items.id")
                            .contains(id))
                    .isEqualTo(listed);
        }
    }
}
