package dev.ninesix.blackbox;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.openapitools.openapidiff.core.OpenApiCompare;
import org.openapitools.openapidiff.core.model.ChangedOpenApi;
import org.openapitools.openapidiff.core.model.ChangedOperation;
import org.openapitools.openapidiff.core.output.ConsoleRender;

/** A client of any release works with today's document, which {@link OpenApiTest} holds to be the served one. */
class ReleasedApiTest {
    private static final Release FIRST = new Release("1.0.0");

    @ParameterizedTest
    @MethodSource("dev.ninesix.blackbox.Release#all")
    void nothingThatWasReleasedIsBrokenUnlessTheChangelogSaysSo(Release release) throws IOException {
        for (Break found : breaks(read(release.file("openapi.yaml")), read(Path.of("openapi/openapi.yaml")))) {
            assertThat(release.isBrokenOnPurpose(found.subject()))
                    .as("no upgrade step names `%s`: %s", found.subject(), found.detail())
                    .isTrue();
        }
    }

    @Test
    void onlyALaterReleasesUpgradeStepsAllowABreak() throws IOException {
        assertThat(FIRST.isBrokenOnPurpose("GET /puzzles")).isTrue();
        assertThat(FIRST.isBrokenOnPurpose("GET /techniques"))
                .as("named as a gain")
                .isFalse();
        assertThat(FIRST.isBrokenOnPurpose("$$")).isTrue();
        assertThat(new Release("1.1.0").isBrokenOnPurpose("$$")).isFalse();
    }

    @Test
    void aBreakIsNamedAsTheChangelogWouldNameIt() throws IOException {
        assertThat(breaksAfterSetting("/components/schemas/StoredPuzzle/properties/seed", null))
                .map(Break::subject)
                .contains("StoredPuzzle.seed");
        assertThat(breaksAfterSetting("/paths/~1puzzles~1hint", null))
                .map(Break::subject)
                .containsOnly("POST /puzzles/hint");
    }

    /** Each line sets one place of a released document, or removes it. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            /paths/~1puzzles~1hint                                            |                     | /puzzles/hint
            /paths/~1types/get/operationId                                    | 'listKinds'         | operationId
            /paths/~1types/get/tags                                           | ['Kinds']           | tags
            /paths/~1puzzles~1daily/get/parameters/0/name                     | 'kind'              | /puzzles/daily
            /paths/~1puzzles~1daily/get/parameters/0/required                 | true                | /puzzles/daily
            /paths/~1puzzles~1daily/get/responses/200/content                 | {'text/plain': {}}  | /puzzles/daily
            /components/schemas/StoredPuzzle/properties/seed                  |                     | StoredPuzzle/properties/seed
            /components/schemas/StoredPuzzle/properties/givens/items/type     | 'string'            | givens
            /components/schemas/StoredPuzzle/required                         | ['id']              | /puzzles/generate
            /components/schemas/GenerateRequest/required                      | ['seed']            | /puzzles/generate
            """)
    void aBreakIsFound(String place, String value, String report) throws IOException {
        assertThat(breaksAfterSetting(place, value))
                .anyMatch(found -> found.detail().contains(report));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            /paths/~1books                                        | {'get': {'responses': {'200': {'description': 'OK'}}}}
            /components/schemas/StoredPuzzle/properties/added     | {'type': 'string'}
            /components/schemas/GenerateRequest/properties/added  | {'type': 'string'}
            """)
    void anAdditionIsNoBreak(String place, String value) throws IOException {
        assertThat(breaksAfterSetting(place, value)).isEmpty();
    }

    @Test
    void aSchemaThatIsRenamedThroughoutIsABreak() throws IOException {
        ObjectNode released = read(FIRST.file("openapi.yaml"));
        JsonNode renamed = Http.parse(released.toString().replace("StoredPuzzle\"", "KeptPuzzle\""));

        assertThat(breaks(released, renamed)).anyMatch(found -> found.detail().contains("schemas/StoredPuzzle"));
    }

    private static List<Break> breaksAfterSetting(String place, String value) throws IOException {
        ObjectNode released = read(FIRST.file("openapi.yaml"));
        ObjectNode changed = released.deepCopy();
        JsonPointer pointer = JsonPointer.compile(place);
        ObjectNode parent = (ObjectNode) changed.at(pointer.head());
        if (value == null) {
            parent.remove(pointer.last().getMatchingProperty());
        } else {
            parent.set(pointer.last().getMatchingProperty(), Http.parse(Http.json(value)));
        }
        return breaks(released, changed);
    }

    /** @param subject such as {@code GET /puzzles}, {@code StoredPuzzle} or {@code StoredPuzzle.seed} */
    private record Break(String subject, String detail) {}

    private static List<Break> breaks(JsonNode released, JsonNode current) {
        Set<String> lost = names(released);
        lost.removeAll(names(current));
        List<Break> breaks = new ArrayList<>(
                lost.stream().map(name -> new Break(subjectOf(name), name)).toList());
        ChangedOpenApi changes = OpenApiCompare.fromContents(released.toString(), current.toString());
        if (changes.isIncompatible()) {
            ByteArrayOutputStream report = new ByteArrayOutputStream();
            new ConsoleRender().render(changes, new OutputStreamWriter(report, StandardCharsets.UTF_8));
            Stream.concat(
                            changes.getMissingEndpoints().stream()
                                    .map(route -> route.getMethod() + " " + route.getPathUrl()),
                            changes.getChangedOperations().stream()
                                    .filter(ChangedOperation::isIncompatible)
                                    .map(route -> route.getHttpMethod() + " " + route.getPathUrl()))
                    .forEach(route -> breaks.add(new Break(route, report.toString(StandardCharsets.UTF_8))));
        }
        return breaks;
    }

    private static String subjectOf(String name) {
        Matcher route =
                Pattern.compile("/paths/(.+?)/(get|put|post|patch|delete)/.*").matcher(name);
        return route.matches()
                ? route.group(2).toUpperCase(Locale.ROOT) + " " + route.group(1)
                : name.replaceFirst("/components/\\w+/(\\w+)(/properties/\\w+)?.*", "$1$2")
                        .replace("/properties/", ".");
    }

    /** What a generated client names its classes, fields and methods by. The library compares only what is sent. */
    private static Set<String> names(JsonNode document) {
        Set<String> names = new TreeSet<>();
        collectNames("", document, names);
        // A union has the fields of its members.
        document.at("/components/schemas")
                .forEachEntry((name, schema) -> schema.path("oneOf")
                        .findValuesAsText("$ref")
                        .forEach(member ->
                                collectNames("/components/schemas/" + name, document.at(member.substring(1)), names)));
        return names;
    }

    private static void collectNames(String place, JsonNode node, Set<String> names) {
        if (place.matches("/components/(schemas|securitySchemes)/[^/]+|/components/schemas/.*/properties/[^/]+")) {
            names.add(place);
        } else if (place.matches("/paths/.*/(operationId|tags)|.*/\\$ref")
                && !place.matches(".*/responses/\\w+/\\$ref")) {
            names.add(place + " = " + node);
        }
        node.properties().forEach(field -> collectNames(place + "/" + field.getKey(), field.getValue(), names));
    }

    /** As version 3.0, since the library sees no change of type in a 3.1 document. These use nothing that 3.0 lacks. */
    private static ObjectNode read(Path file) throws IOException {
        return ((ObjectNode) new YAMLMapper().readTree(file.toFile())).put("openapi", "3.0.3");
    }
}
