package dev.ninesix.drill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Without its database the service says so quickly, does what it still can, and recovers by itself. */
class OutageDrill {
    /** More than the service has connections, or worker threads. */
    private static final int CALLERS = 250;

    @Test
    void aStoppedOrFrozenDatabaseCostsOnlyTheStoredRoutes() throws Exception {
        try (Postgres postgres = new Postgres();
                Service service = Service.start(postgres.environment())) {
            String id = service.post("/puzzles/generate", Requests.generate(1))
                    .json()
                    .getString("id");
            assertRecovers(service, id);
            assertThat(ownPuzzleRequests(service)).extracting(Reply::verdict).containsOnly("200");

            postgres.stop();
            assertDegraded(service, "stopped");
            postgres.start();
            assertRecovers(service, id);

            postgres.freeze();
            try {
                // The first round hangs on open connections, and the second on new ones.
                assertDegraded(service, "frozen");
                assertDegraded(service, "still frozen");
            } finally {
                postgres.thaw();
            }
            assertRecovers(service, id);
        }
    }

    private static void assertDegraded(Service service, String state) {
        List<CompletableFuture<Reply>> stored = IntStream.range(0, CALLERS)
                .mapToObj(caller -> switch (caller % 25) {
                    case 0 -> service.request("/puzzles/generate", Requests.generate(state + caller));
                    case 1 -> service.request("/puzzles/daily");
                    case 2 -> service.request("/players", "{\"name\": \"Ada\"}");
                    default -> service.request("/puzzles?limit=1");
                })
                .map(service::send)
                .toList();

        List<Reply> own = ownPuzzleRequests(service);
        assertThat(own).extracting(Reply::verdict).containsOnly("200");
        assertThat(slowest(own)).as("no wait for the database's deadline").isLessThan(Duration.ofSeconds(2));

        List<Reply> refusals = stored.stream().map(CompletableFuture::join).toList();
        assertThat(refusals).extracting(Reply::verdict).containsOnly("503 database-unavailable");
        assertThat(slowest(refusals)).isLessThan(Duration.ofSeconds(5));
        assertThat(service.get("/q/health/group/database").status()).isEqualTo(503);
        System.out.printf(
                "PostgreSQL %s: the slowest 503 took %d ms%n",
                state, slowest(refusals).toMillis());
    }

    private static List<Reply> ownPuzzleRequests(Service service) {
        return List.of(
                service.post("/puzzles/conflicts", Requests.CONFLICTS),
                service.post("/puzzles/solve", Requests.QUICK_SOLVE),
                service.post("/puzzles/hint", Requests.QUICK_SOLVE),
                service.get("/q/health/live"),
                service.get("/q/health/ready"));
    }

    private static void assertRecovers(Service service, String id) {
        await().atMost(Duration.ofSeconds(20))
                .until(() -> service.get("/q/health/group/database").status() == 200);
        List<CompletableFuture<Reply>> reads = IntStream.range(0, CALLERS)
                .mapToObj(caller -> service.send(service.request("/puzzles/" + id)))
                .toList();
        assertThat(reads.stream().map(read -> read.join().verdict())).containsOnly("200");
    }

    private static Duration slowest(List<Reply> replies) {
        return replies.stream().map(Reply::time).max(Comparator.naturalOrder()).orElseThrow();
    }
}
