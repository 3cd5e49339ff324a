package dev.ninesix.api.http;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.matchesPattern;
import static org.hamcrest.Matchers.not;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.ninesix.runtime.Problem;
import io.quarkus.test.common.http.TestHTTPResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import java.io.File;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class HttpServerTest {
    private static final int BODY_LIMIT = 256 * 1024;
    private static final String JSON = "application/json";
    private static final String EMPTY_GRID = "{\"puzzle\": {\"type\": \"classic\"}}";
    private static final String POST =
            "POST /puzzles/solve HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n";

    @TestHTTPResource("/puzzles/solve")
    URI solve;

    @Test
    void theFrameworksOwnErrorsAreProblemDocuments() {
        assertProblem(given().accept("text/html").get("/nothing-here").then(), 404, "not-found");
        assertProblem(given().get("/q/nothing-here").then(), 404, "not-found");
        assertProblem(given().patch("/puzzles/solve").then(), 405, "method-not-allowed");
        assertProblem(given().accept("image/png").get("/types").then(), 406, "not-acceptable");
        assertProblem(
                given().contentType("text/xml")
                        .body("<a/>")
                        .post("/puzzles/solve")
                        .then(),
                415,
                "unsupported-media-type");
    }

    @Test
    void everyRouteNamesItsMethodsToOneThatItDoesNotTake() throws IOException {
        JsonNode paths =
                new YAMLMapper().readTree(new File("openapi/openapi.yaml")).get("paths");
        paths.forEachEntry((path, operations) -> operations
                .fieldNames()
                .forEachRemaining(method -> assertProblem(
                        given().request("TRACE", path.replaceAll("\\{\\w+}", "any"))
                                .then()
                                .header("Allow", containsString(method.toUpperCase(Locale.ROOT))),
                        405,
                        "method-not-allowed")));
        given().get(solve).then().statusCode(405).header("Allow", "POST, OPTIONS");
        given().delete("/puzzles/daily").then().statusCode(405).header("Allow", "GET, PUT, HEAD, OPTIONS");
        given().options("/players/me").then().statusCode(200).header("Allow", "GET, PATCH, DELETE, HEAD, OPTIONS");
    }

    @Test
    void pipelinedRequestsAreAllAnswered() throws IOException {
        String one = POST + "Content-Length: " + EMPTY_GRID.length() + "\r\n\r\n" + EMPTY_GRID;

        assertThat(exchange(one.repeat(20) + chunked(padded(BODY_LIMIT))).split("HTTP/1.1 200", -1))
                .hasSize(22);
    }

    @Test
    void aBodyIsServedUpToItsLimitAndRefusedPastIt() {
        given().contentType(JSON).body(padded(BODY_LIMIT)).post(solve).then().statusCode(200);
        assertProblem(
                given().contentType(JSON)
                        .body(padded(BODY_LIMIT + 1))
                        .post(solve)
                        .then(),
                413,
                "too-large");
    }

    @Test
    void aChunkedBodyHasTheSameLimit() throws IOException {
        assertThat(exchange(chunked(padded(BODY_LIMIT)))).startsWith("HTTP/1.1 200");
        assertThat(exchange(chunked(padded(BODY_LIMIT + 1))))
                .startsWith("HTTP/1.1 413")
                .contains("too-large");
    }

    @Test
    void aBodyThatIsAnnouncedAsTooLargeIsRefusedUnsent() throws IOException {
        assertThat(exchange(POST + "Expect: 100-continue\r\nContent-Length: 99999999999\r\n\r\n"))
                .startsWith("HTTP/1.1 413")
                .contains("too-large");
    }

    @Test
    void aConnectionServesOnAfterARefusalOfItsBody() throws IOException {
        String refused = "POST /nowhere HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n%s"
                .formatted(BODY_LIMIT, padded(BODY_LIMIT));

        assertThat(exchange(refused + chunked(EMPTY_GRID)))
                .startsWith("HTTP/1.1 404")
                .contains("HTTP/1.1 200");
    }

    @Test
    void theMemoryOfABodyIsGivenBack() {
        for (int request = 0; request < 40; request++) {
            given().contentType(JSON)
                    .body(padded(BODY_LIMIT))
                    .post(solve)
                    .then()
                    .statusCode(200);
        }
    }

    @Test
    void aClientThatOffersHttp2IsServed() throws IOException, InterruptedException {
        try (HttpClient client =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_2).build()) {
            var request = HttpRequest.newBuilder(solve)
                    .header("Content-Type", JSON)
                    .POST(BodyPublishers.ofString(EMPTY_GRID));
            assertThat(client.send(request.build(), BodyHandlers.discarding()).statusCode())
                    .isEqualTo(200);
        }
    }

    @Test
    void aPlainRequestIdIsKeptAndAnyOtherReplaced() {
        given().header("X-Request-Id", "game-42").get("/types").then().header("X-Request-Id", "game-42");
        given().header("X-Request-Id", "\"a\" b")
                .get("/types")
                .then()
                .header("X-Request-Id", matchesPattern("[0-9a-f]{16}"));
    }

    @Test
    void aBrowserMayCallFromAnyOriginAndReadRefusals() {
        given().header("Origin", "https://game.example")
                .header("Access-Control-Request-Method", "PUT")
                .header("Access-Control-Request-Headers", "authorization")
                .options("/puzzles/any/attempts/me")
                .then()
                .statusCode(200)
                .header("Access-Control-Allow-Methods", containsString("PUT"))
                .header("Access-Control-Allow-Headers", containsString("authorization"));
        given().header("Origin", "https://game.example")
                .contentType(JSON)
                .body(padded(BODY_LIMIT + 1))
                .post(solve)
                .then()
                .statusCode(413)
                .header("Access-Control-Allow-Origin", "https://game.example")
                .header("Access-Control-Expose-Headers", containsString("Retry-After"));
    }

    @Test
    void responsesAreCompressedOnRequest() {
        given().header("Accept-Encoding", "gzip").get("/types").then().header("Content-Encoding", "gzip");
    }

    @Test
    void theRootLeadsToSwaggerUi() {
        given().get("/").then().statusCode(200).body(containsString("swagger-ui"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"live", "ready", "started", "group/database"})
    void theProbesAreUp(String probe) {
        given().get("/q/health/" + probe).then().statusCode(200).body("status", equalTo("UP"));
    }

    @Test
    void metricsNameTheRouteAndTypeButNothingThatAClientChose() {
        given().contentType(JSON).body(EMPTY_GRID).post(solve).then().statusCode(200);
        given().get("/puzzles/made-up-id").then().statusCode(404);
        given().request("MADE-UP", "/made-up-route").then().statusCode(404);

        given().get("/q/metrics")
                .then()
                .body(containsString("route=\"POST /puzzles/solve\",status=\"200\",type=\"classic\""))
                .body(containsString("route=\"GET /puzzles/{id}\",status=\"404\""))
                .body(containsString("ninesix_problems_total{code=\"not-found\""))
                .body(containsString("ninesix_queue_depth{lane=\"search\""))
                .body(not(matchesPattern("(?is).*made-up.*")));
    }

    @Test
    void metricsAreNotServedThroughAProxy() {
        assertProblem(
                given().header("X-Forwarded-For", "192.0.2.1").get("/q/metrics").then(), 404, "not-found");
    }

    private static void assertProblem(ValidatableResponse response, int status, String code) {
        response.statusCode(status)
                .contentType(Problem.MEDIA_TYPE)
                .body("status", equalTo(status), "code", equalTo(code));
    }

    private static String padded(int length) {
        return " ".repeat(length - EMPTY_GRID.length()) + EMPTY_GRID;
    }

    private static String chunked(String body) {
        return POST
                + "Connection: close\r\nTransfer-Encoding: chunked\r\n\r\n%x\r\n%s\r\n0\r\n\r\n"
                        .formatted(body.length(), body);
    }

    /** For requests that no HTTP library would send. */
    private String exchange(String request) throws IOException {
        try (Socket socket = new Socket(solve.getHost(), solve.getPort())) {
            socket.setSoTimeout(20_000);
            socket.getOutputStream().write(request.getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }
}
