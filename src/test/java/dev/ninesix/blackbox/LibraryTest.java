package dev.ninesix.blackbox;

import static dev.ninesix.blackbox.Http.CLASSIC;
import static dev.ninesix.blackbox.Http.OPERATOR_KEY;
import static dev.ninesix.blackbox.Http.generate;
import static dev.ninesix.blackbox.Http.get;
import static dev.ninesix.blackbox.Http.json;
import static dev.ninesix.blackbox.Http.ok;
import static dev.ninesix.blackbox.Http.parse;
import static dev.ninesix.blackbox.Http.post;
import static dev.ninesix.blackbox.Http.refused;
import static dev.ninesix.blackbox.Http.request;
import static dev.ninesix.blackbox.Http.withJson;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class LibraryTest {
    /** No other test lists puzzles of this sort. */
    private static final String SORT = "'type': 'diagonal', 'size': 6, 'difficulty': 'easy'";

    private static final String SHELF = "/puzzles?type=X-Sudoku&difficulty=easy";

    @Test
    void aStoredPuzzleComesBackAsItWasGiven() {
        ObjectNode puzzle = (ObjectNode)
                generate("{'type': 'kropki', 'size': 6, 'seed': 'Zoë 🧩 \\\\ %%s', 'includeSolution': true}");
        String address = "/puzzles/" + puzzle.get("id").asText();
        assertThat(ok(asOperator(request()).get(address + "?includeSolution=true")))
                .isEqualTo(puzzle);
        puzzle.remove("solution");
        assertThat(puzzle.remove("seed").asText()).isEqualTo("Zoë 🧩 \\ %s");
        assertThat(ok(get(address))).isEqualTo(puzzle);
    }

    @Test
    void theLibraryIsFilteredBySizeAndMinutes() {
        JsonNode puzzle = generate("{'size': 6}");
        String id = puzzle.get("id").asText();
        double minutes = puzzle.get("minutes").asDouble();
        assertThat(ok(get("/puzzles?size=6&minMinutes=%s&maxMinutes=%s".formatted(minutes, minutes)))
                        .findValuesAsText("id"))
                .contains(id);
        for (String filter : List.of("size=4", "minMinutes=" + (minutes + 0.05), "maxMinutes=" + (minutes - 0.05))) {
            assertThat(ok(get("/puzzles?" + filter)).findValuesAsText("id"))
                    .as(filter)
                    .doesNotContain(id);
        }
    }

    @Test
    void whatNeverChangesIsNotSentTwice() {
        String stored = "/puzzles/" + generate("{'seed': 'pin'}").get("id").asText();
        for (String address : List.of(
                stored,
                stored + "?includeSolution=true",
                "/puzzles/generate?seed=pin",
                "/types",
                "/types/xv",
                "/types/classic/demo")) {
            Response first = get(address);
            assertThat(first.header("Cache-Control")).contains("max-age");
            Response again = request()
                    .header("If-None-Match", "\"other\", " + first.header("ETag"))
                    .get(address);
            assertThat(again.statusCode()).as(address).isEqualTo(304);
            assertThat(again.header("ETag")).isEqualTo(first.header("ETag"));
        }
        assertThat(ok(request()
                                .header("If-None-Match", get(stored).header("ETag"))
                                .get(stored + "?includeSolution=true"))
                        .has("solution"))
                .isTrue();
    }

    @Test
    void pagesNeitherSkipNorRepeatWhileTheLibraryChanges() {
        List<String> made = Stream.generate(
                        () -> generate("{%s}", json(SORT)).get("id").asText())
                .limit(5)
                .toList();
        generate("{%s, 'listed': false}", json(SORT));
        generate("{'size': 4}");
        JsonNode first = ok(get(SHELF + "&limit=3"));
        generate("{%s}", json(SORT));
        asOperator(request()).delete("/puzzles/" + made.get(2));
        JsonNode second =
                ok(get(SHELF + "&limit=2&cursor=" + first.get("nextCursor").asText()));
        assertThat(Stream.concat(ids(first).stream(), ids(second).stream())).containsExactlyElementsOf(made.reversed());
    }

    @Test
    void theLastPageHasNoCursor() {
        assertThat(ok(get("/puzzles?type=shestoku&difficulty=extreme&limit=5000")))
                .isEqualTo(parse(json("{'items': []}")));
    }

    @Test
    void aLaterRequestListsAPuzzleAndNoneHidesIt() {
        String request = json("{%s, 'seed': '%s', 'listed': %%s}", json(SORT), UUID.randomUUID());
        String id = generate(request, false).get("id").asText();
        assertThat(ids(ok(get(SHELF)))).doesNotContain(id);
        generate(request, true);
        generate(request, false);
        assertThat(ids(ok(get(SHELF)))).contains(id);
    }

    @Test
    void aRepeatThatSaysNothingOfListingChangesNothing() {
        String address = "/puzzles/generate?type=diagonal&size=6&difficulty=easy&seed=" + UUID.randomUUID();
        String id = ok(get(address + "&listed=false")).get("id").asText();
        String setters = json("{'puzzle': %s, 'listed': false}", ok(get("/puzzles/" + id)));
        String handmade = asOperator(withJson(setters)).post("/puzzles").path("id");

        ok(get(address));
        assertThat(request().head(address).statusCode()).isEqualTo(200);
        ok(asOperator(withJson(setters.replace("false}", "null}"))).post("/puzzles"));

        assertThat(ids(ok(get("/puzzles?limit=100")))).doesNotContain(id, handmade);
    }

    @Test
    void aSeedIsShownOnlyToItsRequestAndToTheOperator() {
        String seed = UUID.randomUUID().toString();
        JsonNode made = generate("{'type': 'hyper', 'difficulty': 'easy', 'seed': '%s'}", seed);
        Contestant stranger = Contestant.named("Stranger");

        assertThat(made.get("seed").asText()).isEqualTo(seed);
        assertThat(ok(stranger.asks().get("/players/me/next?type=hyper&difficulty=easy"))
                        .has("seed"))
                .isFalse();
        for (String address :
                List.of("/puzzles?type=hyper", "/puzzles/" + made.get("id").asText())) {
            assertThat(ok(get(address)).findValues("seed")).isEmpty();
            assertThat(ok(request().header("X-API-Key", "wrong").get(address)).findValues("seed"))
                    .isEmpty();
            Response operators = asOperator(request()).get(address);
            assertThat(operators.asString()).contains(seed);
            assertThat(operators.header("Cache-Control")).isEqualTo("no-store");
        }
    }

    @Test
    void clientsThatRaceForOneSeedGetOneId() throws Exception {
        String seed = UUID.randomUUID().toString();
        Callable<String> client =
                () -> generate("{'seed': '%s'}", seed).get("id").asText();
        try (ExecutorService clients = Executors.newFixedThreadPool(12)) {
            assertThat(clients.invokeAll(Collections.nCopies(12, client)).stream()
                            .map(Future::resultNow)
                            .distinct())
                    .hasSize(1);
        }
    }

    @Test
    void aSettersPuzzleIsGradedAndStoredOnce() {
        String odd = "{'kind': 'odd', 'cells': [%s]}";
        String even = json("{'kind': 'even', 'cells': ['R1C1']}");
        String body =
                "{'puzzle': {'type': 'even-odd', 'givens': '%s', 'constraints': [%s, %s]}, 'title': '%s', 'author': '李'}";
        Response created = asOperator(
                        withJson(json(body, CLASSIC, even, json(odd, json("'R1C2', 'R1C4'")), "<b>Dawn</b>")))
                .post("/puzzles");
        assertThat(created.statusCode()).isEqualTo(201);
        JsonNode stored = ok(get(created.header("Location")));
        assertThat(stored).isEqualTo(parse(created.asString()));
        assertThat(stored.get("title").asText()).isEqualTo("<b>Dawn</b>");
        assertThat(stored.get("author").asText()).isEqualTo("李");
        assertThat(stored.get("difficulty").asText()).isEqualTo("easy");
        assertThat(stored.has("seed")).isFalse();

        assertThat(ok(asOperator(withJson(json(body, CLASSIC, json(odd, json("'R1C4', 'R1C2'")), even, "Other")))
                        .post("/puzzles")))
                .isEqualTo(stored);
        assertThat(asOperator(request()).delete(created.header("Location")).statusCode())
                .isEqualTo(204);
        refused(get(created.header("Location")), 404);
        refused(asOperator(request()).delete(created.header("Location")), 404);
    }

    @ParameterizedTest
    @CsvSource({"1..............., more than one", "11.............., twice", "12.....3..3....., no solution"})
    void anUnsoundPuzzleIsRefusedWithTheReason(String puzzle, String reason) {
        assertThat(refused(
                                asOperator(withJson(json("{'puzzle': '%s'}", puzzle)))
                                        .post("/puzzles"),
                                422)
                        .get("detail")
                        .asText())
                .contains(reason);
    }

    @Test
    void operatorRoutesNeedTheKey() {
        String address = "/puzzles/" + generate("{'size': 4}").get("id").asText();
        refused(post("/puzzles", "{'puzzle': '%s'}", CLASSIC), 401);
        refused(request().delete(address), 401);
        refused(request().header("X-API-Key", OPERATOR_KEY + "x").delete(address), 401);
        ok(get(address));
    }

    private static RequestSpecification asOperator(RequestSpecification request) {
        return request.header("X-API-Key", OPERATOR_KEY);
    }

    private static List<String> ids(JsonNode page) {
        return page.get("items").findValuesAsText("id");
    }
}
