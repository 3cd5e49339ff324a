package dev.ninesix.blackbox;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.http.ContentType;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Phaser;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A player, as their app sees the service. */
public record Contestant(String id, String token) {
    /** What Swagger UI accepts of an operation whose only bodies are errors. */
    static final String ONLY_PROBLEMS = "application/problem+json";

    public static Contestant named(String name) {
        JsonPath made = expect(201, anyone().body(Map.of("name", name)).post("/players"));
        return new Contestant(made.getString("id"), made.getString("token"));
    }

    public static RequestSpecification anyone() {
        return given().contentType(ContentType.JSON);
    }

    public static RequestSpecification operator() {
        return anyone().header("X-API-Key", Http.OPERATOR_KEY);
    }

    public static JsonPath expect(int status, Response response) {
        assertThat(response.statusCode()).as(response.asString()).isEqualTo(status);
        return response.jsonPath();
    }

    /** The code of the problem document that must come with this status. */
    public static String refusal(int status, Response response) {
        return Http.refused(response, status).get("code").asText();
    }

    /** Solved from the document and not by id, which is help to no one's account. */
    public static List<Integer> solutionOf(JsonPath puzzle) {
        return expect(200, anyone().body(Map.of("puzzle", puzzle.getMap(""))).post("/puzzles/solve"))
                .getList("solution");
    }

    /** Lets the numbered tasks go at the same moment. */
    public static <T> List<T> atOnce(int count, IntFunction<T> task) {
        Phaser start = new Phaser(count);
        try (ExecutorService threads = Executors.newFixedThreadPool(count)) {
            List<CompletableFuture<T>> results = IntStream.range(0, count)
                    .mapToObj(i -> CompletableFuture.supplyAsync(
                            () -> {
                                start.arriveAndAwaitAdvance();
                                return task.apply(i);
                            },
                            threads))
                    .toList();
            return results.stream().map(CompletableFuture::join).toList();
        }
    }

    public RequestSpecification asks() {
        return anyone().header("Authorization", "Bearer " + token);
    }

    public JsonPath start(String puzzleId) {
        return expect(200, asks().post("/puzzles/{id}/attempts", puzzleId));
    }

    public JsonPath resume(String puzzleId) {
        return expect(200, asks().get("/puzzles/{id}/attempts/me", puzzleId));
    }

    public Response save(String puzzleId, Object progress) {
        return asks().body(progress).put("/puzzles/{id}/attempts/me", puzzleId);
    }

    public Response handIn(String puzzleId, List<Integer> board) {
        return asks().body(Map.of("board", board)).post("/puzzles/{id}/attempts/me/finish", puzzleId);
    }

    public JsonPath finish(String puzzleId, List<Integer> board) {
        return expect(200, handIn(puzzleId, board));
    }

    public JsonPath leaderboard(String puzzleId, String query) {
        return expect(200, asks().get("/puzzles/" + puzzleId + "/leaderboard" + query));
    }
}
