package dev.ninesix.drill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The service on its embedded database says what is wrong with it, and recovers by itself. */
class EmbeddedDrill {
    private static final String HEALTH = "/q/health/group/database";
    private static final long LARGEST_DISK_TO_FILL = 256 << 20;

    @BeforeEach
    void needsTheJar() {
        assumeTrue(Service.BINARY.isEmpty(), "a native image has no embedded database");
    }

    @Test
    void aFullDiskIsReportedAndAServerThatDiesOnItComesBackOnceThereIsRoom() throws Exception {
        String disk = System.getProperty("drill.disk", "");
        assumeTrue(!disk.isEmpty(), "-Ddrill.disk=DIRECTORY names a small filesystem to fill");
        assertThat(Files.getFileStore(Path.of(disk)).getTotalSpace()).isLessThanOrEqualTo(LARGEST_DISK_TO_FILL);
        Path data = Files.createTempDirectory(Path.of(disk), "ninesix");
        Path filler = data.resolve("filler");
        try (Service service = Service.start(Map.of("NINESIX_DATA_DIRECTORY", data.toString()))) {
            String stored = "/puzzles/"
                    + service.post("/puzzles/generate", Requests.generate(0))
                            .json()
                            .getString("id");
            awaitHealth(service, "UP");

            fill(filler);
            assertThat(firstRefusalToStore(service)).isEqualTo("503 database-unavailable");
            awaitHealth(service, "disk-full");
            assertThat(service.get("/q/health/ready").status()).isEqualTo(200);
            assertThat(service.get(stored).status()).isEqualTo(200);
            Files.delete(filler);
            awaitHealth(service, "UP");

            fill(filler);
            long pid = Long.parseLong(
                    Files.readAllLines(data.resolve("postgres/postmaster.pid")).getFirst());
            ProcessHandle.of(pid).orElseThrow().destroyForcibly();
            // Whether it can start depends on the few blocks that its death has freed.
            await().atMost(Duration.ofMinutes(1))
                    .untilAsserted(() -> assertThat(service.log()).containsAnyOf("the disk is full", "runs again"));
            awaitHealth(service, "DOWN");
            Files.delete(filler);
            awaitHealth(service, "UP");
            assertThat(service.get(stored).status()).isEqualTo(200);
            assertThat(service.post("/puzzles/generate", Requests.generate("after"))
                            .status())
                    .isEqualTo(200);
        } finally {
            FileUtils.deleteDirectory(data.toFile());
        }
    }

    @Test
    void aServerThatLetsNobodyInIsReportedAndNotLeftRunning(@TempDir Path data) throws Exception {
        Map<String, String> environment = Map.of("NINESIX_DATA_DIRECTORY", data.toString());
        Service.start(environment).close();
        Files.delete(data.resolve("password"));

        try (Service service = Service.launch(environment)) {
            await().atMost(Duration.ofMinutes(1)).until(() -> service.log().contains("password authentication failed"));
            assertThat(service.awaitExit()).isNotZero();
        }
        await().until(() -> !Files.exists(data.resolve("postgres/postmaster.pid")));
    }

    @Test
    void rootWithoutUnshareIsToldSo(@TempDir Path empty) throws IOException {
        assumeTrue(System.getProperty("user.name").equals("root"));
        try (Service service =
                Service.launch(Map.of("NINESIX_DATA_DIRECTORY", empty.toString(), "PATH", empty.toString()))) {
            assertThat(service.awaitExit()).isNotZero();
            assertThat(service.log()).contains("PostgreSQL does not run as root");
        }
    }

    private static void fill(Path file) throws IOException {
        Files.write(file, new byte[(int) Files.getFileStore(file.getParent()).getUsableSpace()]);
    }

    /** The first few puzzles still fit in the pages that the table has. */
    private static String firstRefusalToStore(Service service) {
        String verdict = "200";
        for (int seed = 1; seed < 500 && verdict.equals("200"); seed++) {
            verdict = service.post("/puzzles/generate", Requests.generate(seed)).verdict();
        }
        return verdict;
    }

    private static void awaitHealth(Service service, String word) {
        await().atMost(Duration.ofMinutes(1))
                .untilAsserted(() -> assertThat(service.get(HEALTH).body()).contains('"' + word + '"'));
    }
}
