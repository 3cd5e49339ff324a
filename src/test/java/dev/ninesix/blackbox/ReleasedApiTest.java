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
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.openapitools.openapidiff.core.OpenApiCompare;
import org.openapitools.openapidiff.core.model.ChangedOpenApi;
import org.openapitools.openapidiff.core.output.ConsoleRender;

/** A client of any release works with today's document, which {@link OpenApiTest} holds to be the served one. */
class ReleasedApiTest {
    private static final Release FIRST = new Release("1.0.0");

    @ParameterizedTest
    @MethodSource("dev.ninesix.blackbox.Release#all")
    void nothingThatWasReleasedIsBroken(Release release) throws IOException {
        assertThat(breaks(read(release.file("openapi.yaml")), read(Path.of("openapi/openapi.yaml"))))
                .isEmpty();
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
        assertThat(breaksAfterSetting(place, value)).anyMatch(found -> found.contains(report));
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

        assertThat(breaks(released, renamed)).anyMatch(found -> found.contains("schemas/StoredPuzzle"));
    }

    private static List<String> breaksAfterSetting(String place, String value) throws IOException {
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

    private static List<String> breaks(JsonNode released, JsonNode current) {
        Set<String> lost = names(released);
        lost.removeAll(names(current));
        List<String> breaks = new ArrayList<>(lost);
        ChangedOpenApi changes = OpenApiCompare.fromContents(released.toString(), current.toString());
        if (changes.isIncompatible()) {
            ByteArrayOutputStream report = new ByteArrayOutputStream();
            new ConsoleRender().render(changes, new OutputStreamWriter(report, StandardCharsets.UTF_8));
            breaks.add(report.toString(StandardCharsets.UTF_8));
        }
        return breaks;
    }

    /** What a generated client names its classes, fields and methods by. The library compares only what is sent. */
    private static Set<String> names(JsonNode document) {
        Set<String> names = new TreeSet<>();
        collectNames("", document, names);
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
