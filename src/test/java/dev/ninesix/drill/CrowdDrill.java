package dev.ninesix.drill;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.ninesix.format.WhisperLinks;
import dev.ninesix.testing.RawClient;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Every kind of client that makes the service hold or do too much, all at once, beside one that plays a game. */
class CrowdDrill {
    private static final Duration LENGTH = Duration.ofMinutes(1);
    private static final int CONFLICTS_A_SECOND = 20;
    private static final int IDLE_CONNECTIONS = 4100;

    /** The one client that keeps its address. Every other takes a new one each time, so no rate limit stops it. */
    private static final String HOARDER = "192.0.2.1";

    private static final String LINE = Requests.EASY_GRID + "\n";
    private static final byte[] LARGEST_FILE =
            LINE.repeat((16 << 20) / LINE.length()).getBytes(UTF_8);
    private static final byte[] FILE = LINE.repeat(12_000).getBytes(UTF_8);
    private static final byte[] LARGE_LINK = WhisperLinks.throughEveryCell(120).getBytes(UTF_8);
    private static final byte[] SMALL_LINK = WhisperLinks.small().getBytes(UTF_8);
    private static final byte[] BATCH = "{\"difficulty\": \"easy\", \"count\": 1000}".getBytes(UTF_8);

    @Test
    void aCrowdOfUnrulyClientsHarmsNobodyElse() throws Exception {
        try (Postgres postgres = new Postgres();
                Service service = Service.startAsDeployed(rateLimited(postgres));
                Crowd crowd = new Crowd(service.uri("/").getPort())) {
            warmUp(crowd);
            long before = generatedPuzzles(postgres);
            gather(crowd);
            List<Duration> times = play(crowd);
            long resident = service.residentMegabytes();
            crowd.disperse();
            Map<String, Map<Integer, Integer>> statuses = crowd.statuses();

            Duration p99 = times.get(times.size() * 99 / 100);
            long stored = generatedPuzzles(postgres) - before;
            System.out.printf(
                    "conflicts p50 %.1f ms, p99 %d ms, slowest %d ms; resident %d MB; %.0f cut off; %d puzzles stored%n%s%n",
                    times.get(times.size() / 2).toNanos() / 1e6,
                    p99.toMillis(),
                    times.getLast().toMillis(),
                    resident,
                    service.metric("ninesix_connections_cut"),
                    stored,
                    statuses);
            assertThat(statuses)
                    .allSatisfy((kind, counts) -> assertThat(counts.keySet())
                            .as(kind)
                            .isNotEmpty()
                            .isSubsetOf(200, 408, 413, 429, 503, Crowd.CUT_OFF));
            assertThat(statuses.get("probes")).containsOnlyKeys(200);
            assertThat(statuses.get("honest batches")).containsKey(200);
            assertThat(statuses.get("hoarder")).containsKeys(200, 429);
            assertThat(stored).isLessThan(1000 + 3 * 60);
            assertFullService(service, crowd);
            service.terminate();
            service.awaitExit();
            assertThat(service.log()).doesNotContain("\"WARN\"", "\"ERROR\"", "OutOfMemoryError");
            assertThat(p99).isLessThan(Duration.ofMillis(50));
        }
    }

    private static void gather(Crowd crowd) throws IOException {
        addIdlers(crowd);
        crowd.add(
                "hang-ups",
                1,
                1000,
                client -> client.post("/puzzles/batch/solve", LARGEST_FILE).status());
        crowd.add(
                "hang-ups",
                1,
                1000,
                client -> client.post("/puzzles/import", FILE).status());
        crowd.add(
                "large links",
                24,
                100,
                client -> client.post("/puzzles/conflicts", LARGE_LINK).finish());
        crowd.add(
                "small links",
                4,
                20,
                client -> client.post("/puzzles/conflicts", SMALL_LINK).finish());
        crowd.add("unread responses", 40, 1000, client -> {
            int status = client.pipeline("/types", 100).status();
            Thread.sleep(20_000);
            return status;
        });
        crowd.add("slow readers", 8, 3000, client -> {
            int status = client.post("/puzzles/batch/solve", FILE).status();
            for (int sip = 0; sip < 150 && status == 200 && client.read(1024); sip++) {
                Thread.sleep(200);
            }
            return status;
        });
        byte[] regions = overlappingRegions();
        crowd.add(
                "regions",
                2,
                100,
                client -> client.post("/puzzles/walkthrough", regions).finish());
        addHoarder(crowd);
        crowd.add(
                "honest batches",
                1,
                1000,
                client -> client.post("/puzzles/batch/solve", FILE).finish());
        crowd.add("probes", 1, 500, client -> {
            long start = System.nanoTime();
            int status = client.get("/q/health/live").finish();
            // The manifests give a probe five seconds.
            return System.nanoTime() - start < Duration.ofSeconds(5).toNanos() ? status : Crowd.CUT_OFF;
        });
    }

    private static void addHoarder(Crowd crowd) {
        AtomicInteger day = new AtomicInteger();
        byte[] board = Requests.CONFLICTS.getBytes(UTF_8);
        crowd.add(
                "hoarder",
                HOARDER,
                2,
                200,
                client -> client.post("/puzzles/batch/generate", BATCH).finish());
        crowd.add(
                "hoarder",
                HOARDER,
                1,
                200,
                client -> client.post("/puzzles/candidates", board).finish());
        crowd.add(
                "hoarder",
                HOARDER,
                1,
                200,
                client -> client.get("/puzzles/daily?date="
                                + LocalDate.of(2020, 1, 1).plusDays(day.getAndIncrement()))
                        .finish());
    }

    /** More keep coming, so that every other client has to make room for itself among them. */
    private static void addIdlers(Crowd crowd) throws IOException {
        for (int idle = 0; idle < IDLE_CONNECTIONS; idle++) {
            crowd.leaveOpen();
        }
        crowd.add("idle", 1, 100, client -> {
            for (int more = 0; more < 5; more++) {
                crowd.leaveOpen();
            }
            return client.get("/q/health/ready").finish();
        });
    }

    /** Each time counts from when the call was due, so a stall is charged to every call that it holds up. */
    private static List<Duration> play(Crowd crowd) throws IOException {
        List<Duration> times = new ArrayList<>();
        try (RawClient player = crowd.connect()) {
            long start = System.nanoTime();
            for (long due = 0; due < LENGTH.toNanos(); due += 1_000_000_000 / CONFLICTS_A_SECOND) {
                LockSupport.parkNanos(start + due - System.nanoTime());
                int status = player.call("/puzzles/conflicts", Requests.CONFLICTS);
                times.add(Duration.ofNanos(System.nanoTime() - start - due));
                assertThat(status).isEqualTo(200);
            }
        }
        int callsAPeriod = 3 * CONFLICTS_A_SECOND;
        System.out.println("The slowest call of every three seconds, in ms: "
                + IntStream.range(0, times.size() / callsAPeriod)
                        .mapToObj(period -> times.subList(period * callsAPeriod, (period + 1) * callsAPeriod))
                        .map(calls -> Collections.max(calls).toMillis())
                        .toList());
        return times.stream().sorted().toList();
    }

    /** A service that has been running has compiled what it runs. */
    private static void warmUp(Crowd crowd) throws IOException {
        for (int players = 0; players < 20; players++) {
            try (RawClient player = crowd.connect()) {
                for (int call = 0; call < 1000; call++) {
                    player.call("/puzzles/conflicts", Requests.CONFLICTS);
                }
            }
        }
        assertServesTheLargest(crowd);
    }

    private static void assertFullService(Service service, Crowd crowd) throws IOException {
        await().atMost(Duration.ofSeconds(10))
                .until(() ->
                        service.metric("ninesix_allowance_held") < 10 && service.metric("ninesix_threads_busy") == 0);
        assertServesTheLargest(crowd);
    }

    private static void assertServesTheLargest(Crowd crowd) throws IOException {
        Map<String, byte[]> largest = Map.of(
                "/puzzles/batch/solve", LARGEST_FILE,
                "/puzzles/import", LARGEST_FILE,
                "/puzzles/batch/generate", BATCH,
                "/puzzles/conflicts", LARGE_LINK,
                "/puzzles/solve", Requests.QUICK_SOLVE.getBytes(UTF_8));
        for (var request : largest.entrySet()) {
            try (RawClient client = crowd.connect()) {
                assertThat(client.post(request.getKey(), request.getValue()).finish())
                        .as(request.getKey())
                        .isEqualTo(200);
            }
        }
    }

    /** Each region takes its nine cells from different digits of one full grid, so the puzzle keeps a solution. */
    private static byte[] overlappingRegions() {
        Random random = new Random(1);
        String regions = IntStream.range(0, 2000)
                .mapToObj(region -> IntStream.rangeClosed('1', '9')
                        .map(digit -> Requests.FULL_GRID.indexOf(digit, 9 * random.nextInt(9)))
                        .mapToObj(cell -> "\"R%dC%d\"".formatted(cell / 9 + 1, cell % 9 + 1))
                        .collect(joining(",", "{\"kind\":\"region\",\"cells\":[", "]}")))
                .collect(joining(","));
        return "{\"puzzle\": {\"type\": \"custom\", \"constraints\": [%s]}}"
                .formatted(regions)
                .getBytes(UTF_8);
    }

    private static Map<String, String> rateLimited(Postgres postgres) {
        Map<String, String> environment = new HashMap<>(postgres.environment());
        environment.put("NINESIX_RATE_LIMIT_ENABLED", "true");
        environment.put("NINESIX_RATE_LIMIT_TRUSTED_PROXIES", "127.0.0.1");
        return environment;
    }

    private static long generatedPuzzles(Postgres postgres) throws SQLException {
        try (Connection database = DriverManager.getConnection(postgres.jdbcUrl(), "postgres", "");
                ResultSet count = database.createStatement().executeQuery("select count(*) from puzzle")) {
            count.next();
            return count.getLong(1);
        }
    }
}
