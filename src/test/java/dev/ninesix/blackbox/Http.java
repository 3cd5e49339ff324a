package dev.ninesix.blackbox;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.restassured.RestAssured;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.StreamSupport;

/** The service as a client sees it. These tests know nothing else of it, so they also run against a jar or an image. */
final class Http {
    static final String OPERATOR_KEY = "test-operator-key";
    static final ObjectMapper JSON = new ObjectMapper();

    static final String CLASSIC = ".........3.6....249...453.7.9.8......1.936.5......1.7.4.571...382....9.6.........";
    static final String SOLUTION = "254367198376198524981245367592874631718936452643521879465719283827453916139682745";

    private Http() {}

    /** Addresses are sent as they are written. */
    static RequestSpecification request() {
        return RestAssured.given().urlEncodingEnabled(false);
    }

    static RequestSpecification withJson(String json) {
        return request().contentType("application/json").body(json.getBytes(StandardCharsets.UTF_8));
    }

    static RequestSpecification withText(String text) {
        return request().contentType("text/plain; charset=utf-8").body(text.getBytes(StandardCharsets.UTF_8));
    }

    static Response get(String path) {
        return request().get(path);
    }

    /** The body is a format whose single quotes stand for double ones. */
    static Response post(String path, String body, Object... arguments) {
        return withJson(json(body, arguments)).post(path);
    }

    @SuppressWarnings("AnnotateFormatMethod")
    static String json(String body, Object... arguments) {
        return body.replace('\'', '"').formatted(arguments);
    }

    static JsonNode ok(Response response) {
        assertThat(response.statusCode()).as(response::asString).isEqualTo(200);
        return parse(response.asString());
    }

    static JsonNode generate(String body, Object... arguments) {
        return ok(post("/puzzles/generate", body, arguments));
    }

    /** Checks that the response is a problem document, and gives it. */
    static JsonNode refused(Response response, int status) {
        assertThat(response.statusCode()).as(response::asString).isEqualTo(status);
        assertThat(response.contentType()).startsWith("application/problem+json");
        JsonNode problem = parse(response.asString());
        assertThat(problem.path("status").asInt()).isEqualTo(status);
        assertThat(problem.path("code").asText()).isNotEmpty();
        assertThat(problem.path("detail").asText()).isNotEmpty();
        return problem;
    }

    static JsonNode parse(String json) {
        try {
            return JSON.readTree(json);
        } catch (JsonProcessingException broken) {
            throw new UncheckedIOException(broken);
        }
    }

    static JsonNode digits(String grid) {
        return JSON.valueToTree(
                grid.replace('.', '0').chars().map(digit -> digit - '0').toArray());
    }

    static List<JsonNode> items(JsonNode array) {
        return StreamSupport.stream(array.spliterator(), false).toList();
    }

    static List<String> texts(JsonNode array) {
        return items(array).stream().map(JsonNode::asText).toList();
    }
}
