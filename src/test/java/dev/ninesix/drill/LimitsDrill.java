package dev.ninesix.drill;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** With a heap of 256 MB, input at each limit is served, and input past it is refused at once. */
class LimitsDrill {
    private static final int BODY = 256 * 1024;
    private static final int BULK_BODY = 16 * 1024 * 1024;
    private static final String LINE = Requests.EASY_GRID + "\n";
    private static final int LINES = BULK_BODY / LINE.length();

    private static Postgres postgres;
    private static Service service;

    @BeforeAll
    static void start() throws Exception {
        postgres = new Postgres();
        service = Service.start(postgres.environment());
    }

    @AfterEach
    void theServiceIsStillWell() {
        assertThat(service.post("/puzzles/conflicts", Requests.CONFLICTS).verdict())
                .isEqualTo("200");
        assertThat(service.log()).doesNotContain("OutOfMemoryError");
    }

    @AfterAll
    static void stop() {
        service.close();
        postgres.close();
    }

    @Test
    void body() {
        String full = " ".repeat(BODY - Requests.QUICK_SOLVE.length()) + Requests.QUICK_SOLVE;
        assertLimit("/puzzles/solve", full, " " + full);
    }

    @Test
    void constraints() {
        assertLimit("/puzzles/solve", cages(2000), cages(2001));
    }

    @Test
    void hexagons() {
        assertLimit("/puzzles/solve", hexagons(200), hexagons(201));
    }

    @Test
    void generatedBatch() {
        String request = "{\"difficulty\": \"easy\", \"count\": %d}";
        Reply batch = assertLimit("/puzzles/batch/generate", request.formatted(1000), request.formatted(1001));
        assertThat(batch.body().lines().filter(line -> line.contains("\"givens\"")))
                .hasSize(1000);
    }

    @Test
    void importedFile() {
        Reply imported =
                service.send(upload("/puzzles/import", LINE.repeat(LINES))).join();
        assertThat(imported.verdict()).isEqualTo("200");
        assertThat(imported.body().split("\"givens\"", -1)).hasSize(LINES + 1);
        assertRefusedAtOnce(
                service.send(upload("/puzzles/import", LINE.repeat(LINES + 1))).join());
    }

    @Test
    void solvedBatch() {
        Reply solved =
                service.send(upload("/puzzles/batch/solve", LINE.repeat(LINES))).join();
        assertThat(solved.body()
                        .lines()
                        .filter(line -> line.contains("\"unique\""))
                        .count())
                .isEqualTo(LINES);
        assertRefusedAtOnce(service.send(upload("/puzzles/batch/solve", LINE.repeat(LINES + 1)))
                .join());
    }

    /** The bodies that swell most in memory: text that needs two bytes a character, and the most JSON nodes. */
    @ParameterizedTest
    @ValueSource(strings = {"/puzzles/import", "/puzzles/batch/solve"})
    void manyLargeUploadsAtOnce(String path) {
        String titled = "# 数独\n" + LINE.repeat(LINES - 1);
        String nodes = "{\"givens\": [" + "{},".repeat(BULK_BODY / 3 - 10) + "{}]}";
        for (String body : List.of(titled, nodes)) {
            assertThat(atOnce(12, upload(path, body)))
                    .isSubsetOf(200, 400, 413, 422, 503)
                    .anyMatch(status -> status != 503);
        }
    }

    @Test
    void manyFullBodiesAtOnce() {
        String nodes = "{\"puzzle\": {\"givens\": [" + "{},".repeat(BODY / 3 - 20) + "{}]}}";
        assertThat(atOnce(400, service.request("/puzzles/solve", nodes))).isSubsetOf(400, 422, 503);
        assertThat(atOnce(400, service.request("/puzzles/solve", cages(2000))))
                .isSubsetOf(200, 503)
                .contains(200);
    }

    private static List<Integer> atOnce(int clients, HttpRequest.Builder request) {
        try (HttpClient client = HttpClient.newHttpClient()) {
            var sent = Stream.generate(() -> client.sendAsync(request.build(), BodyHandlers.discarding()))
                    .limit(clients)
                    .toList();
            return sent.stream().map(response -> response.join().statusCode()).toList();
        }
    }

    private static Reply assertLimit(String path, String atLimit, String pastLimit) {
        Reply served = service.post(path, atLimit);
        assertThat(served.verdict()).isEqualTo("200");
        assertRefusedAtOnce(service.post(path, pastLimit));
        return served;
    }

    private static void assertRefusedAtOnce(Reply reply) {
        assertThat(reply.verdict()).isEqualTo("413 too-large");
        assertThat(reply.time()).isLessThan(Duration.ofSeconds(1));
    }

    private static HttpRequest.Builder upload(String path, String text) {
        return service.request(path).header("Content-Type", "text/plain").POST(BodyPublishers.ofString(text));
    }

    private static String cages(int count) {
        String cage =
                "{\"kind\": \"cage\", \"cells\": [\"R1C1\", \"R1C2\", \"R1C3\", \"R2C1\", \"R2C2\"], \"sum\": 25}";
        return "{\"puzzle\": {\"type\": \"custom\", \"constraints\": [%s]}}"
                .formatted(String.join(",", Collections.nCopies(count, cage)));
    }

    /** A row of hexagons, and as many different numbers. */
    private static String hexagons(int count) {
        String hexes = IntStream.range(0, count)
                .mapToObj(index -> "{\"q\": %d, \"r\": 0}".formatted(index))
                .collect(Collectors.joining(","));
        return "{\"puzzle\": {\"type\": \"shestoku\", \"hexes\": [%s], \"pool\": %s}}"
                .formatted(hexes, IntStream.rangeClosed(1, count).boxed().toList());
    }
}
