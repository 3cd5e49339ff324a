package dev.ninesix.drill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Replicas share nothing but the database, and one can leave without dropping a request. */
class ReplicaDrill {
    @Test
    void twoReplicasMigrateAtOnceAgreeOnOneIdAndLeaveGracefully() throws Exception {
        try (Postgres postgres = new Postgres();
                Service first = Service.launch(postgres.environment());
                Service second = Service.launch(postgres.environment())) {
            List<Service> replicas = List.of(first.awaitListening(), second.awaitListening());
            for (int seed = 0; seed < 5; seed++) {
                assertOneId(replicas, Requests.generate(seed));
            }
            assertFinishesAfterSigterm(first);
        }
    }

    private static void assertOneId(List<Service> replicas, String request) {
        List<CompletableFuture<Reply>> clients = IntStream.range(0, 50)
                .mapToObj(client -> replicas.get(client % 2))
                .map(replica -> replica.send(replica.request("/puzzles/generate", request)))
                .toList();
        List<Reply> replies = clients.stream().map(CompletableFuture::join).toList();

        assertThat(replies).extracting(Reply::verdict).containsOnly("200");
        assertThat(replies.stream().map(reply -> reply.json().getString("id")).distinct())
                .hasSize(1);
    }

    /** The generate stands in the queue behind the solves, so it needs the database after the signal. */
    private static void assertFinishesAfterSigterm(Service service) {
        int solves = 4 * Runtime.getRuntime().availableProcessors();
        List<CompletableFuture<Reply>> searches = IntStream.range(0, solves)
                .mapToObj(client -> service.send(service.request("/puzzles/solve", Requests.SLOW_SOLVE)))
                .toList();
        await().pollInterval(Duration.ofMillis(10))
                .until(() -> service.metric("ninesix_queue_depth{lane=\"search\"") > 0);
        CompletableFuture<Reply> last = service.send(service.request("/puzzles/generate", Requests.generate("last")));
        service.get("/q/health/ready");
        assertThat(last).isNotDone();

        service.terminate();

        assertThat(searches.stream().map(search -> search.join().verdict())).containsOnly("200");
        assertThat(last.join().verdict()).isEqualTo("200");
        assertThat(service.awaitExit()).isIn(0, 143);
    }
}
