package dev.ninesix.api.http;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.awaitility.Awaitility.await;

import dev.ninesix.format.WhisperLinks;
import dev.ninesix.runtime.SearchPool;
import dev.ninesix.runtime.UnpackPool;
import dev.ninesix.testing.RawClient;
import dev.ninesix.testing.Warnings;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.test.junit.QuarkusTest;
import io.quarkus.test.junit.TestProfile;
import io.restassured.RestAssured;
import io.smallrye.mutiny.subscription.Cancellable;
import jakarta.inject.Inject;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerResponseContext;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
@TestProfile(LowLimitsProfile.class)
class AdmissionTest {
    private static final String THREAD = "X-Thread";
    private static final String PLAIN = "{\"puzzle\": {\"size\": 4}, \"board\": \"1..1............\"}";

    /** Nearly half of the allowance for files. Its answer is far more than the sockets take. */
    private static final byte[] FILE =
            ".........3.6....249...453.7.9.8......1.936.5......1.7.4.571...382....9.6.........\n"
                    .repeat(24_000)
                    .getBytes(UTF_8);

    private final List<RawClient> clients = new ArrayList<>();

    @Inject
    Allowances allowances;

    @Inject
    SearchPool searches;

    @Inject
    MeterRegistry metrics;

    @Inject
    UnpackPool unpacking;

    static class ThreadReporter {
        @ServerResponseFilter
        void report(ContainerRequestContext request, ContainerResponseContext response) {
            if (request.getHeaderString(THREAD) != null) {
                response.getHeaders().add(THREAD, Thread.currentThread().getName());
            }
        }
    }

    @AfterEach
    void everythingIsGivenBack() throws IOException {
        for (RawClient client : clients) {
            client.close();
        }
        eventually(() -> Stream.of(
                        allowances.buffers,
                        allowances.bodies,
                        allowances.bulkBodies,
                        allowances.batches,
                        allowances.imports)
                .allMatch(allowance -> allowance.held() == 0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"/puzzles/batch/solve", "/puzzles/import"})
    void aClientThatHangsUpLeavesNothingBehindAndIsNoFault(String path) throws IOException {
        try (Warnings warnings = new Warnings()) {
            for (int round = 0; round < 6; round++) {
                try (RawClient client = connect().post(path, FILE)) {
                    assertThat(client.status()).isEqualTo(200);
                    client.read(round * 40_000);
                }
                everythingIsGivenBack();
            }
            assertThat(connect().post(path, FILE).finish()).isEqualTo(200);
            // DepartedClientLogFilter keeps this one from the console.
            assertThat(warnings.lines())
                    .allMatch(line -> line.contains("PublisherResponseHandler") && line.contains("ClosedChannel"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"/puzzles/batch/solve", "/puzzles/import"})
    void readersThatStallGiveWay(String path) throws IOException {
        byte[] half = new String(FILE, 0, FILE.length / 2, UTF_8).getBytes(UTF_8);
        assertThat(connect().post(path, half).status()).isEqualTo(200);
        assertThat(connect().post(path, half).status()).isEqualTo(200);
        double cut = allowances.cutOff.count();

        eventually(() -> {
            try (RawClient newcomer = connect()) {
                return newcomer.post(path, half).finish() == 200;
            }
        });

        assertThat(allowances.cutOff.count()).isEqualTo(cut + 1);
    }

    @Test
    void responsesThatNobodyReadsDoNotPileUp() throws IOException {
        double cut = allowances.cutOff.count();
        for (int client = 0; client < 40; client++) {
            connect().pipeline("/types", 60);
        }

        eventually(() -> allowances.cutOff.count() > cut);

        assertThat(allowances.buffers.held()).isLessThanOrEqualTo(2 << 20);
        assertThat(connect().get("/types").finish()).isEqualTo(200);
    }

    @Test
    void headsThatNeverEndDoNotPileUp() throws IOException {
        double cut = allowances.cutOff.count();
        for (int client = 0; client < 8; client++) {
            connect().send("GET /types HTTP/1.1\r\n" + "a: b\r\n".repeat(3000));
        }

        eventually(() -> allowances.cutOff.count() > cut);
    }

    @Test
    void idleConnectionsMakeWayForTheProbes() throws IOException {
        RawClient oldest = connect();
        for (int idle = 0; idle < 200; idle++) {
            connect();
        }

        assertThat(connect().get("/q/health/live").finish()).isEqualTo(200);
        assertThat(oldest.read(1)).isFalse();
        assertThat(allowances.connections.held()).isLessThanOrEqualTo(128);
    }

    @Test
    void aLinkThatWaitsForASearchCountsAsWhatItUnpackedTo() throws IOException {
        byte[] link = WhisperLinks.throughEveryCell(100).getBytes(UTF_8);
        List<Cancellable> busy = occupySearchThreads();
        try {
            RawClient first = connect().post("/puzzles/solve", link);
            eventually(() -> waitingSearches() == 1);

            assertThat(connect().post("/puzzles/solve", link).finish()).isEqualTo(503);

            first.close();
            eventually(() -> waitingSearches() == 0);
        } finally {
            busy.forEach(Cancellable::cancel);
        }
    }

    @Test
    void onlyConflictsRunOnTheEventLoop() {
        assertThat(threadOf("/puzzles/conflicts", PLAIN)).contains("eventloop");
        assertThat(threadOf("/puzzles/render", PLAIN)).startsWith("executor");
        assertThat(threadOf("/puzzles/solve", PLAIN)).startsWith("executor");
    }

    @Test
    void largeBodiesAndLinksTakeTurnsAndPlainOnesDoNot() throws IOException {
        assertThat(WhisperLinks.small()).hasSizeLessThan(8 * 1024);
        CompletableFuture<Boolean> free = new CompletableFuture<>();
        for (int thread = 0; thread < Math.max(1, Runtime.getRuntime().availableProcessors() / 2); thread++) {
            unpacking.run(free::join).subscribe().with(done -> {});
        }
        List<RawClient> queued = new ArrayList<>();
        try {
            for (String path : List.of("/puzzles/conflicts", "/puzzles/render")) {
                queued.add(connect().post(path, WhisperLinks.small().getBytes(UTF_8)));
                queued.add(connect().post(path, (PLAIN + " ".repeat(9000)).getBytes(UTF_8)));
                assertThat(connect().post(path, PLAIN.getBytes(UTF_8)).finish()).isEqualTo(200);
            }
            eventually(() -> gauge("ninesix.queue.depth", "unpack") == queued.size());
        } finally {
            free.complete(true);
        }

        for (RawClient client : queued) {
            assertThat(client.finish()).isEqualTo(200);
        }
    }

    @Test
    void theAnswerToALargeBodyIsTheSame() {
        assertThat(conflicts(PLAIN + " ".repeat(9000)))
                .isEqualTo(conflicts(PLAIN))
                .contains("R1C4");
    }

    private static String conflicts(String body) {
        return given().contentType("application/json")
                .body(body)
                .post("/puzzles/conflicts")
                .then()
                .contentType("application/json")
                .extract()
                .asString();
    }

    @Test
    void aLargeBodyThatCannotBeReadGivesUpItsTurn() throws IOException {
        assertThat(connect()
                        .post("/puzzles/render", "[".repeat(9000).getBytes(UTF_8))
                        .finish())
                .isEqualTo(400);

        eventually(() -> gauge("ninesix.threads.busy", "unpack") == 0);
    }

    @Test
    void aClientThatLeavesAtOnceLeavesNoSearchWaiting() throws IOException {
        List<Cancellable> busy = occupySearchThreads();
        try (Warnings warnings = new Warnings()) {
            for (int client = 0; client < 50; client++) {
                connect().post("/puzzles/solve", PLAIN.getBytes(UTF_8)).close();
            }

            await().during(Duration.ofSeconds(1)).atMost(Duration.ofSeconds(10)).until(() -> waitingSearches() == 0);
            assertThat(warnings.lines()).isEmpty();
        } finally {
            busy.forEach(Cancellable::cancel);
        }
    }

    @Test
    void sendersThatTrickleGiveWay() throws IOException {
        int length = 200 * 1024;
        RawClient slow = connect()
                .send("POST /puzzles/solve HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n%s"
                        .formatted(length + 1000, " ".repeat(length)));
        byte[] large = (PLAIN + " ".repeat(length)).getBytes(UTF_8);
        eventually(() -> allowances.bodies.held() == length - 8 * 1024);
        assertThat(connect().post("/puzzles/conflicts", large).finish()).isEqualTo(503);

        eventually(() -> {
            slow.send(" ");
            try (RawClient newcomer = connect()) {
                return newcomer.post("/puzzles/conflicts", large).finish() == 200;
            }
        });
    }

    @Test
    void aPipelineHasALimit() {
        assertThatIOException()
                .isThrownBy(() -> connect().pipeline("/puzzles/daily", 1000).status());
    }

    private List<Cancellable> occupySearchThreads() {
        return Stream.generate(() -> searches.run(budget -> {
                            while (true) {
                                budget.spend(10_000);
                                LockSupport.parkNanos(1_000_000);
                            }
                        })
                        .subscribe()
                        .with(result -> {}, failure -> {}))
                .limit(Runtime.getRuntime().availableProcessors())
                .toList();
    }

    private static String threadOf(String path, String body) {
        return given().headers(THREAD, "?", "X-Forwarded-For", LowLimitsProfile.newAddress())
                .contentType("application/json")
                .body(body)
                .post(path)
                .then()
                .statusCode(200)
                .extract()
                .header(THREAD);
    }

    private double waitingSearches() {
        return gauge("ninesix.queue.depth", "search");
    }

    private double gauge(String name, String lane) {
        return metrics.get(name).tag("lane", lane).gauge().value();
    }

    private RawClient connect() throws IOException {
        clients.add(new RawClient(RestAssured.port, LowLimitsProfile.newAddress()));
        return clients.getLast();
    }

    private static void eventually(Callable<Boolean> condition) {
        await().atMost(Duration.ofSeconds(30))
                .pollDelay(Duration.ZERO)
                .pollInSameThread()
                .until(condition);
    }
}
