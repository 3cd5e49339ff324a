package dev.ninesix.blackbox;

import static dev.ninesix.blackbox.Http.OPERATOR_KEY;
import static dev.ninesix.blackbox.Http.get;
import static dev.ninesix.blackbox.Http.items;
import static dev.ninesix.blackbox.Http.ok;
import static dev.ninesix.blackbox.Http.request;
import static dev.ninesix.blackbox.Http.texts;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class OpenApiTest {
    @Test
    void theCommittedDocumentIsTheServedOne() throws IOException {
        String served = new String(get("/q/openapi").asByteArray(), StandardCharsets.UTF_8);
        Golden.check("openapi/openapi.yaml", served, OpenApiTest.class);
    }

    @Test
    void everyOperationIsNamedTypedAndHasItsProblems() {
        List<Route> routes = routes();
        assertThat(routes)
                .map(route -> route.operation().path("operationId").asText())
                .doesNotContain("")
                .doesNotHaveDuplicates();
        assertThat(routes).allSatisfy(route -> {
            JsonNode operation = route.operation();
            assertThat(operation.at("/responses/default").isObject()).isTrue();
            assertThat(operation.findValues("content"))
                    .allSatisfy(content -> assertThat(items(content))
                            .as(route.path())
                            .allMatch(media -> !media.path("schema").isEmpty()));
            assertThat(operation.has("requestBody"))
                    .as(route.path())
                    .isEqualTo(!examples(operation).isEmpty());
        });
    }

    @Test
    void schemasMarkWhatIsRequiredAndCloseNoNames() {
        JsonNode schemas = document().at("/components/schemas");
        assertThat(texts(schemas.at("/Constraint/required"))).containsExactly("kind");
        assertThat(texts(schemas.at("/StoredPuzzle/required")))
                .contains("id", "type", "size", "givens", "constraints")
                .doesNotContain("seed");
        assertThat(schemas.at("/PuzzleInput/required")).isEmpty();
        assertThat(schemas.at("/Step/properties/technique/description").asText())
                .contains("`swordfish`");
        assertThat(schemas.findValues("enum")).isEmpty();
        assertThat(schemas.toString()).doesNotContain("\"null\"", "RoutingContext");
    }

    @Test
    void generateHasAnExampleOfEachType() {
        JsonNode examples =
                document().at("/paths/~1puzzles~1generate/post/requestBody/content/application~1json/examples");
        assertThat(examples.findValuesAsText("type"))
                .containsAll(ok(get("/types")).findValuesAsText("type"));
    }

    @Test
    void everyExampleThatNeedsNoIdOrTokenWorks() {
        List<Route> pressable = routes().stream()
                .filter(route -> !route.path().contains("{id}") && !route.path().startsWith("/players/me"))
                .toList();
        assertThat(pressable).hasSizeGreaterThan(15);
        for (Route route : pressable) {
            if (route.operation().has("requestBody")) {
                examples(route.operation()).forEach(example -> press(route, example));
            } else {
                press(route, request());
            }
        }
    }

    @Test
    void everyRouteRefusesAParameterThatItDoesNotTake() {
        assertThat(routes()).allSatisfy(route -> {
            RequestSpecification request =
                    examples(route.operation()).stream().findFirst().orElseGet(Http::request);
            Response response = request.header("X-API-Key", OPERATOR_KEY)
                    .request(route.method(), route.path().replaceAll("\\{\\w+}", "any") + "?sise=6");
            assertThat(Http.refused(response, 400).at("/errors/0/pointer").asText())
                    .as(route.path())
                    .isEqualTo("/sise");
        });
    }

    private static void press(Route route, RequestSpecification request) {
        String path = route.path();
        for (JsonNode parameter : route.operation().path("parameters")) {
            String name = parameter.get("name").asText();
            if (parameter.get("in").asText().equals("path")) {
                path = path.replace("{" + name + "}", parameter.get("example").asText());
            } else if (parameter.has("example")) {
                request.queryParam(name, parameter.get("example").asText());
            }
        }
        Response response = request.header("X-API-Key", OPERATOR_KEY).request(route.method(), path);
        assertThat(response.statusCode())
                .as("%s: %s", path, response.asString())
                .isBetween(200, 201);
        assertThat(response.asString()).as(path).doesNotContain("\"problem\"", "unsolvable", ":null");
    }

    private static List<RequestSpecification> examples(JsonNode operation) {
        List<RequestSpecification> requests = new ArrayList<>();
        operation.at("/requestBody/content").properties().forEach(media -> {
            Stream<JsonNode> named =
                    items(media.getValue().path("examples")).stream().map(each -> each.get("value"));
            Stream.concat(named, Stream.ofNullable(media.getValue().get("example")))
                    .forEach(value -> {
                        String body = value.isTextual() ? value.asText() : value.toString();
                        requests.add(request().contentType(media.getKey()).body(body.getBytes(StandardCharsets.UTF_8)));
                    });
        });
        return requests;
    }

    private static List<Route> routes() {
        return document().get("paths").properties().stream()
                .flatMap(path -> path.getValue().properties().stream()
                        .map(each -> new Route(each.getKey(), path.getKey(), each.getValue())))
                .toList();
    }

    private static JsonNode document() {
        return ok(get("/q/openapi?format=json"));
    }

    private record Route(String method, String path, JsonNode operation) {}
}
