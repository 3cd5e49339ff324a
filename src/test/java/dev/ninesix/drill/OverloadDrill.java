package dev.ninesix.drill;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Too much search is refused, and takes nothing else down with it. */
class OverloadDrill {
    private static final Duration PHASE = Duration.ofSeconds(15);
    private static final int CONFLICTS_A_SECOND = 50;
    private static final String BUSY = "ninesix_threads_busy{lane=\"search\"";

    private static Postgres postgres;
    private static Service service;

    @BeforeAll
    static void start() throws Exception {
        postgres = new Postgres();
        service = Service.start(postgres.environment());
    }

    @AfterAll
    static void stop() {
        service.close();
        postgres.close();
    }

    @Test
    void tenTimesTooMuchSearchLeavesMemoryFlatAndConflictsQuick() throws Exception {
        for (int warmUp = 0; warmUp < 3000; warmUp++) {
            service.post("/puzzles/conflicts", Requests.CONFLICTS);
        }
        searchesASecond();
        double offered = 10 * searchesASecond();
        Duration whole = PHASE.multipliedBy(3);

        var searches = steadily(offered, whole, OverloadDrill::search);
        var conflicts = steadily(
                CONFLICTS_A_SECOND,
                whole,
                () -> service.send(service.request("/puzzles/conflicts", Requests.CONFLICTS)));
        Thread.sleep(PHASE);
        long early = service.residentMegabytes();
        Thread.sleep(PHASE.multipliedBy(2));
        long late = service.residentMegabytes();

        Map<String, Long> verdicts =
                searches.join().stream().collect(groupingBy(Reply::verdict, TreeMap::new, counting()));
        List<Duration> times =
                conflicts.join().stream().map(Reply::time).sorted().toList();
        Duration p99 = times.get(times.size() * 99 / 100);
        System.out.printf(
                "%.0f searches a second: %s; conflicts p99 %d ms; resident %d MB, then %d MB%n",
                offered, verdicts, p99.toMillis(), early, late);
        assertThat(verdicts).containsOnlyKeys("200", "503 overloaded");
        assertThat(conflicts.join()).extracting(Reply::verdict).containsOnly("200");
        assertThat(p99).isLessThan(Duration.ofMillis(50));
        assertThat(late).isLessThan(early * 115 / 100);
    }

    @Test
    void aSearchStopsWhenItsClientLeaves() throws Exception {
        double exhausted = service.metric("ninesix_budgets_exhausted");
        try (Socket client = service.connect()) {
            String head = "POST /puzzles/solve HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
                    + "Content-Length: " + Requests.SLOWEST_SOLVE.length() + "\r\n\r\n";
            client.getOutputStream().write((head + Requests.SLOWEST_SOLVE).getBytes(UTF_8));
            await().during(Duration.ofSeconds(1)).until(() -> service.metric(BUSY) == 1);
        }

        await().atMost(Duration.ofSeconds(1)).until(() -> service.metric(BUSY) == 0);
        assertThat(service.metric("ninesix_budgets_exhausted")).isEqualTo(exhausted);
    }

    private static CompletableFuture<Reply> search() {
        return service.send(service.request("/puzzles/solve", Requests.SLOW_SOLVE));
    }

    /** What the service can serve, with every thread kept busy. */
    private static double searchesASecond() {
        int count = 4 * Runtime.getRuntime().availableProcessors();
        long start = System.nanoTime();
        var searches = Stream.generate(OverloadDrill::search).limit(count).toList();
        assertThat(searches.stream().map(search -> search.join().verdict())).containsOnly("200");
        return count * 1e9 / (System.nanoTime() - start);
    }

    /** Sends on a schedule, whether or not earlier requests have been answered. */
    private static CompletableFuture<List<Reply>> steadily(
            double perSecond, Duration length, Supplier<CompletableFuture<Reply>> request) {
        return CompletableFuture.supplyAsync(
                () -> {
                    List<CompletableFuture<Reply>> sent = new ArrayList<>();
                    long start = System.nanoTime();
                    for (long due = 0; due < length.toNanos(); due += (long) (1e9 / perSecond)) {
                        LockSupport.parkNanos(start + due - System.nanoTime());
                        sent.add(request.get());
                    }
                    return sent.stream().map(CompletableFuture::join).toList();
                },
                Thread.ofPlatform()::start);
    }
}
