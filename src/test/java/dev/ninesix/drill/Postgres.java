package dev.ninesix.drill;

import static org.awaitility.Awaitility.await;

import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** An outside database on loopback, with durable commits, that a drill can stop, freeze and kill. */
public final class Postgres implements AutoCloseable {
    private final Path directory;
    private EmbeddedPostgres server;
    private int port;

    public Postgres() throws IOException {
        directory = Files.createTempDirectory("ninesix-postgres");
        start();
    }

    public String jdbcUrl() {
        return "jdbc:postgresql://127.0.0.1:" + port + "/postgres";
    }

    /** The variables that point a service here. */
    public Map<String, String> environment() {
        return Map.of("QUARKUS_DATASOURCE_JDBC_URL", jdbcUrl(), "QUARKUS_DATASOURCE_USERNAME", "postgres");
    }

    /** After the first time, on the same port and data. */
    void start() throws IOException {
        server = EmbeddedPostgres.builder()
                .setDataDirectory(directory)
                .setCleanDataDirectory(false)
                .setPort(port)
                .setPGStartupWait(Duration.ofMinutes(1))
                .setLocaleConfig("locale", "C")
                .setServerConfig("listen_addresses", "127.0.0.1")
                .setServerConfig("fsync", "on")
                .setServerConfig("synchronous_commit", "on")
                .setOutputRedirector(ProcessBuilder.Redirect.DISCARD)
                .start();
        port = server.getPort();
    }

    void stop() throws IOException {
        server.close();
    }

    /** Connections stay open and nothing answers, as behind a broken network. */
    void freeze() throws IOException, InterruptedException {
        signal("STOP", processes().subList(0, 1));
        signal("STOP", processes());
    }

    void thaw() throws IOException, InterruptedException {
        signal("CONT", processes());
    }

    void kill() throws IOException, InterruptedException {
        freeze();
        List<ProcessHandle> processes = processes();
        processes.forEach(ProcessHandle::destroyForcibly);
        await().atMost(Duration.ofSeconds(30)).until(() -> processes.stream().noneMatch(ProcessHandle::isAlive));
        // Lets go of the directory. The library logs that there was nothing left to stop.
        stop();
    }

    /** The postmaster, and then its children. */
    private List<ProcessHandle> processes() throws IOException {
        long pid = Long.parseLong(
                Files.readAllLines(directory.resolve("postmaster.pid")).getFirst());
        ProcessHandle postmaster = ProcessHandle.of(pid).orElseThrow();
        return Stream.concat(Stream.of(postmaster), postmaster.children()).toList();
    }

    private static void signal(String name, List<ProcessHandle> processes) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("kill", "-" + name));
        processes.forEach(process -> command.add(Long.toString(process.pid())));
        new ProcessBuilder(command).start().waitFor();
    }

    @Override
    public void close() {
        try {
            stop();
            FileUtils.deleteDirectory(directory.toFile());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
