package dev.ninesix.blackbox;

import static dev.ninesix.blackbox.Http.CLASSIC;
import static dev.ninesix.blackbox.Http.OPERATOR_KEY;
import static dev.ninesix.blackbox.Http.digits;
import static dev.ninesix.blackbox.Http.generate;
import static dev.ninesix.blackbox.Http.get;
import static dev.ninesix.blackbox.Http.json;
import static dev.ninesix.blackbox.Http.ok;
import static dev.ninesix.blackbox.Http.post;
import static dev.ninesix.blackbox.Http.refused;
import static dev.ninesix.blackbox.Http.request;
import static dev.ninesix.blackbox.Http.texts;
import static dev.ninesix.blackbox.Http.withJson;
import static dev.ninesix.blackbox.Http.withText;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.config.EncoderConfig;
import io.restassured.config.RestAssuredConfig;
import io.restassured.http.ContentType;
import io.restassured.response.Response;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class FilesTest {
    private static final String IMPORT = "/puzzles/import";
    private static final String HEXAGONS =
            "{'type': 'shestoku', 'hexes': [{'q': 0, 'r': 0}, {'q': 1, 'r': 0}, {'q': 2, 'r': 0}], 'pool': [7, 8, 20]}";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "text/plain",
                "application/x-www-form-urlencoded",
                "application/octet-stream",
                "application/json",
                "application/xml"
            })
    void aFileIsReadWhateverItsContentType(String contentType) {
        String file = "100% fun & more=yes\r\n" + CLASSIC + "\r\n";
        RestAssuredConfig asItStands = RestAssuredConfig.config()
                .encoderConfig(EncoderConfig.encoderConfig().encodeContentTypeAs(contentType, ContentType.TEXT));
        JsonNode imported = ok(
                request().config(asItStands).contentType(contentType).body(file).post(IMPORT));
        assertThat(imported.get("puzzles").findValues("givens")).containsExactly(digits(CLASSIC));
        assertThat(imported.get("warnings")).isEmpty();
    }

    @Test
    void aLongFileIsStreamedAndItsResponseImportsAgain() {
        Response first = withText("Killers\n" + (CLASSIC + "\n").repeat(500)).post(IMPORT);
        assertThat(ok(first).get("puzzles")).hasSize(500);
        assertThat(texts(ok(first).get("warnings"))).singleElement().asString().startsWith("line 1: \"Killers\"");
        assertThat(ok(withText(first.asString()).post(IMPORT)).get("puzzles"))
                .isEqualTo(ok(first).get("puzzles"));
    }

    @Test
    void aFaultOnTheLastLineRefusesTheWholeFile() {
        assertThat(refused(
                                withText((CLASSIC + "\n").repeat(500) + CLASSIC.substring(1))
                                        .post(IMPORT),
                                422)
                        .get("detail")
                        .asText())
                .startsWith("line 501: there are 80 cells");
    }

    @Test
    void eachKindOfBadFileHasItsStatus() {
        refused(withText("").post(IMPORT), 400);
        refused(withText("x".repeat(300_000)).post(IMPORT), 413);
        refused(request().multiPart("file", CLASSIC).post(IMPORT), 415);
        assertThat(refused(withText("https://sudokupad.app/b7Qm3xT9").post(IMPORT), 422)
                        .get("code")
                        .asText())
                .isEqualTo("unsupported-rule");
    }

    /** A native image finds the XML parser, its messages and the rarer encodings only if they were built in. */
    @Test
    void xmlIsReadAndItsFaultsAreExplained() {
        String xml = "<opensudoku><game data='" + CLASSIC + "'/></opensudoku>";
        byte[] wide = ("\uFEFF" + xml).getBytes(Charset.forName("UTF-32LE"));
        assertThat(ok(request().contentType("text/xml").body(wide).post(IMPORT)).findValues("givens"))
                .containsExactly(digits(CLASSIC));
        assertThat(refused(withText("<opensudoku>\n<name></opensudoku>").post(IMPORT), 400)
                        .get("detail")
                        .asText())
                .startsWith("line 2: the XML cannot be read")
                .contains("name");
    }

    @ParameterizedTest
    @CsvSource({
        "classic, 9, line",
        "classic, 9, sdk",
        "classic, 4, fpuzzles",
        "killer, 6, sudokupad",
        "kropki, 6, sudokupad",
        "jigsaw, 6, fpuzzles",
        "sandwich, 6, sudokupad",
        "arrow, 6, sudokupad"
    })
    void anExportImportsAsTheSamePuzzle(String type, int size, String format) {
        JsonNode stored = generate(
                "{'type': '%s', 'size': %d, 'seed': 'files', 'listed': false, 'includeSolution': true}", type, size);
        Response file = get("/puzzles/" + stored.get("id").asText() + "/export?format=" + format);
        assertThat(file.contentType()).startsWith(format.equals("fpuzzles") ? "application/json" : "text/plain");
        JsonNode imported = ok(withText(file.asString()).post(IMPORT));
        assertThat(imported.get("warnings")).isEmpty();
        assertThat(imported.at("/puzzles/0/type").asText()).isEqualTo(type);
        JsonNode solved = ok(post("/puzzles/solve", "{'puzzle': %s}", imported.at("/puzzles/0")));
        assertThat(solved.get("outcome").asText()).isEqualTo("unique");
        assertThat(solved.get("solution")).isEqualTo(stored.get("solution"));
    }

    @Test
    void anExportNeedsAFormatThatHoldsThePuzzle() {
        String killer = address("killer") + "/export";
        assertThat(refused(get(killer + "?format=line"), 422).get("detail").asText())
                .contains("cage");
        assertThat(refused(get(killer), 400).get("detail").asText()).contains("line, sdk, fpuzzles, sudokupad");
        refused(get(killer + "?format=pdf"), 400);
        refused(get("/puzzles/unknown/export?format=line"), 404);
    }

    @Test
    void aStoredPuzzleIsDrawnWithOrWithoutItsSolution() {
        String image = address("killer") + "/image.svg";
        assertThat(cells(request().accept("image/avif,image/*;q=0.8").get(image), "entry"))
                .isEmpty();
        assertThat(cells(get(image + "?solution=true&theme=PRINT"), "entry")).hasSize(36);
        refused(get(image + "?theme=sepia"), 400);
        refused(get("/puzzles/unknown/image.svg"), 404);
    }

    @Test
    void aPictureOrAFileIsNotSentTwice() {
        for (String path : List.of("/image.svg", "/export?format=sudokupad")) {
            Response first = get(address("killer") + path);
            assertThat(first.header("Cache-Control")).contains("max-age");
            assertThat(request()
                            .header("If-None-Match", first.header("ETag"))
                            .get(address("killer") + path)
                            .statusCode())
                    .isEqualTo(304);
            assertThat(request()
                            .header("If-None-Match", first.header("ETag"))
                            .get(address("arrow") + path)
                            .statusCode())
                    .isEqualTo(200);
        }
    }

    @Test
    void aPostedBoardIsMarkedAsConflictsWouldBlameIt() {
        for (String body : List.of(
                "{'puzzle': {'size': 4, 'type': 'diagonal'}, 'board': '1..1......2....1'}",
                "{'puzzle': " + HEXAGONS + ", 'board': [7, 8, 0]}",
                "{'puzzle': " + HEXAGONS + ", 'board': [7, 8, 0], 'feedback': 'live'}",
                "{'puzzle': " + HEXAGONS + ", 'board': [7, 8, 20]}")) {
            assertThat(cells(post("/puzzles/render", body), "conflict"))
                    .isEqualTo(texts(ok(post("/puzzles/conflicts", body)).get("cells")));
        }
        assertThat(cells(post("/puzzles/render", "{'puzzle': '11..............'}"), "conflict"))
                .containsExactly("R1C1", "R1C2");
    }

    @ParameterizedTest
    @CsvSource({"'', false", "?pool=true, true", "?theme=print, true", "?theme=print&pool=false, false"})
    void thePoolIsHiddenOnScreenAndShownInPrint(String query, boolean shown) {
        assertThat(post("/puzzles/render" + query, "{'puzzle': " + HEXAGONS + "}")
                        .asString()
                        .contains(">20<"))
                .isEqualTo(shown);
    }

    @Test
    void aSettersWordsStayTextInPicturesAndFiles() {
        String puzzle = json("{'puzzle': '.234341221434321', 'title': '<b>Zoë', 'author': 'A & B'}");
        String address = withJson(puzzle)
                .header("X-API-Key", OPERATOR_KEY)
                .post("/puzzles")
                .header("Location");
        assertThat(new String(get(address + "/image.svg").asByteArray(), StandardCharsets.UTF_8))
                .contains(">&lt;b&gt;Zoë · A &amp; B<");
        assertThat(get(address + "/image.svg?title=No+1").asString())
                .contains(">No 1<")
                .doesNotContain("&amp;");
        assertThat(ok(get(address + "/export?format=fpuzzles")).get("title").asText())
                .isEqualTo("<b>Zoë");
        request().header("X-API-Key", OPERATOR_KEY).delete(address);
    }

    private static String address(String type) {
        return "/puzzles/"
                + generate("{'type': '%s', 'size': 6, 'seed': 'files', 'listed': false}", type)
                        .get("id")
                        .asText();
    }

    /** The cells of a picture that have a digit or a mark of this class. */
    private static List<String> cells(Response picture, String className) {
        assertThat(picture.statusCode()).as(picture::asString).isEqualTo(200);
        assertThat(picture.contentType()).startsWith("image/svg+xml");
        assertThat(picture.asString()).startsWith("<svg ");
        return Pattern.compile("class=\"" + className + "\" data-cell=\"(\\w+)\"")
                .matcher(picture.asString())
                .results()
                .map(cell -> cell.group(1))
                .toList();
    }

    @Test
    void aWarningReachesTheAnswerWhereAFileStandsAsThePuzzle() {
        String body = "{'puzzle': 'Killer für Zoë\\n%s', 'board': '%s'}".formatted(CLASSIC, CLASSIC);
        String puzzle = body.replaceFirst(", 'board.*", "}");
        assertThat(Stream.of(
                        post("/puzzles/solve", puzzle), post("/puzzles/conflicts", body), post("/puzzles/hint", body)))
                .allSatisfy(answer ->
                        assertThat(ok(answer).at("/warnings/0").asText()).contains("\"Killer\" may name a rule"));
        assertThat(post("/puzzles/render", puzzle).header("X-Warning")).contains("Killer");
        assertThat(ok(post("/puzzles/solve", "{'puzzle': '%s'}", CLASSIC)).has("warnings"))
                .isFalse();
    }
}
