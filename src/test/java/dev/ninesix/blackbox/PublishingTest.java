package dev.ninesix.blackbox;

import static dev.ninesix.blackbox.Http.generate;
import static dev.ninesix.blackbox.Http.get;
import static dev.ninesix.blackbox.Http.items;
import static dev.ninesix.blackbox.Http.ok;
import static dev.ninesix.blackbox.Http.post;
import static dev.ninesix.blackbox.Http.refused;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class PublishingTest {
    private static final String KILLERS =
            Http.json("{'generate': {'type': 'killer', 'difficulty': 'easy'}, 'count': 3}");

    @Test
    void everyClueOfEveryTypeHasAShapeThatNamesIt() {
        for (JsonNode type : items(ok(get("/types")))) {
            JsonNode puzzle = generate("{'type': %s, 'seed': 'pin'}", type.get("type"));
            JsonNode drawing = ok(get("/puzzles/" + puzzle.get("id").asText() + "/drawing?theme=dark"));
            assertThat(ok(post("/puzzles/drawing?theme=dark", "{'puzzle': %s}", puzzle)))
                    .isEqualTo(drawing);
            assertThat(drawing.get("cells")).hasSameSizeAs(puzzle.get("givens"));
            assertThat(drawing.get("rules")).isNotEmpty();
            JsonNode clues = puzzle.get("constraints");
            assertThat(items(drawing.get("shapes")).stream()
                            .map(shape -> shape.path("constraint").asInt(-1)))
                    .containsAll(IntStream.range(0, clues.size())
                            .filter(i ->
                                    clues.get(i).has("cells") || clues.get(i).has("groups"))
                            .boxed()
                            .toList());
        }
    }

    @Test
    void aDrawingIsMeasuredInCellsAndHasNoGivens() {
        JsonNode drawing = ok(post("/puzzles/drawing", "{'puzzle': '%s'}", Http.CLASSIC));
        assertThat(drawing.get("width").asDouble()).isEqualTo(9.4);
        assertThat(drawing.at("/cells/0"))
                .isEqualTo(
                        Http.parse(
                                Http.json(
                                        "{'cell': 'R1C1', 'x': 0.7, 'y': 0.7, 'outline': [[1.2, 0.2], [1.2, 1.2], [0.2, 1.2], [0.2, 0.2]], 'description': 'R1C1.'}")));
        assertThat(drawing.get("shapes").findValuesAsText("shape")).containsOnly("path");
    }

    @Test
    void aShestokuNamesItsHexagonsOnRequest() {
        String image = "/puzzles/"
                + generate("{'type': 'shestoku', 'seed': 'pin'}").get("id").asText() + "/image.svg";
        assertThat(get(image).asString()).doesNotContain(">H1<");
        assertThat(get(image + "?labels=true").asString()).contains(">H1<");
    }

    @Test
    void aSeededBookComesAgainWithItsPuzzlesRisingInMinutes() throws IOException {
        String body = "{'title': 'Zoë (1)', 'page': '6x9in', 'seed': 'vol-1', 'solutions': false, 'sections': [%s]}";
        String book = text(post("/books", body, KILLERS));
        assertThat(text(post("/books", body, KILLERS))).isEqualTo(book).contains("Zoë (1)", "Killer Sudoku", "Easy");
        List<JsonNode> ids = IntStream.range(0, 3)
                .mapToObj(i ->
                        generate("{'type': 'killer', 'difficulty': 'easy', 'seed': 'vol-1/0/%d', 'listed': false}", i))
                .sorted(Comparator.comparingDouble(
                        puzzle -> puzzle.get("minutes").asDouble()))
                .map(puzzle -> puzzle.get("id"))
                .toList();
        String byIds = text(post("/books", body, Http.json("{'title': 'Killer Sudoku', 'puzzleIds': %s}", ids)));
        assertThat(book).endsWith(byIds.substring(byIds.indexOf("4   Killer Sudoku")));
    }

    @Test
    void anOpenChallengesSolutionIsWithheld() throws IOException {
        JsonNode daily = ok(get("/puzzles/daily"));
        assertThat(text(post("/books", "{'title': 'Today', 'sections': [{'puzzleIds': [%s]}]}", daily.get("id"))))
                .contains("withheld");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        'title': '数独', 'sections': [KILLERS] | 422 | /title
        'title': 'a', 'page': 'a5', 'perPage': 6, 'sections': [KILLERS] | 422 | /sections/0
        'title': 'a', 'page': '1x9in', 'sections': [KILLERS] | 422 | /page
        'title': 'a', 'introduction': '数独', 'sections': [KILLERS] | 422 | /introduction
        'title': 'a', 'perPage': 3, 'sections': [KILLERS] | 422 | /perPage
        'title': 'a', 'page': 'a3', 'sections': [KILLERS] | 400 | /page
        'title': 'a', 'sections': [] | 422 | /sections
        'title': 'a', 'sections': [KILLERS, {'generate': {}, 'count': 498}] | 413 | /sections
        'title': 'a', 'sections': [KILLERS, {'generate': {}}] | 422 | /sections/1/count
        'title': 'a', 'sections': [{'generate': {'size': 7}, 'count': 1}] | 422 | /sections/0/generate/size
        'title': 'a', 'sections': [{'puzzleIds': ['none']}] | 404 | /sections/0/puzzleIds/0
        """)
    void aBadBookIsRefusedAtItsField(String fields, int status, String pointer) {
        assertThat(refused(post("/books", "{" + fields.replace("KILLERS", KILLERS) + "}"), status)
                        .at("/errors/0/pointer")
                        .asText())
                .isEqualTo(pointer);
    }

    @Test
    void aBookHasFrontMatterALayoutForEachSectionAndAWarningWhenItIsThin() throws IOException {
        Response book = post("/books", """
                {'title': 'T', 'author': 'Ada', 'copyright': 'Mine', 'introduction': 'Hello', 'page': 'a4', 'perPage': 4,
                 'sections': [{'generate': {'type': 'killer', 'difficulty': 'easy'}, 'count': 1},
                              {'generate': {'type': 'sandwich', 'difficulty': 'easy'}, 'count': 1},
                              {'generate': {'type': 'thermo', 'mixWith': ['diagonal']}, 'count': 1, 'perPage': 1}]}""");
        assertThat(text(book))
                .contains("Ada", "Mine", "Hello", "How to play Sandwich Sudoku", "Diagonal Sudoku + Thermo Sudoku");
        assertThat(book.header("X-Warning")).contains("no fewer than 24");
        // Only a response in pieces is safe from being cut off as an unread one.
        assertThat(book.header("Transfer-Encoding")).isEqualTo("chunked");
    }

    @Test
    void everyTypeHasAnExample() throws IOException {
        List<JsonNode> types = items(ok(get("/types")));
        List<String> sections = types.stream()
                .map(type -> Http.json("{'generate': {'type': %s}, 'count': 1}", type.get("type")))
                .toList();
        String book =
                text(post("/books", "{'title': 'All', 'seed': 'all', 'page': '6x9in', 'sections': %s}", sections));
        assertThat(Pattern.compile("Its solution|A solved example")
                        .matcher(book)
                        .results())
                .hasSameSizeAs(types);
    }

    @Test
    void aSheetWithholdsAnOpenChallengesSolution() throws IOException {
        JsonNode id = ok(get("/puzzles/daily")).get("id");
        assertThat(text(post("/sheets", "{'title': 'Friday', 'puzzleIds': [%s], 'solutionIds': [%s]}", id, id)))
                .contains("Friday", "withheld");
        refused(post("/sheets", "{'puzzleIds': []}"), 422);
    }

    private static String text(Response book) throws IOException {
        assertThat(book.contentType()).as(book::asString).isEqualTo("application/pdf");
        try (PDDocument pdf = Loader.loadPDF(book.asByteArray())) {
            return new PDFTextStripper().getText(pdf);
        }
    }
}
