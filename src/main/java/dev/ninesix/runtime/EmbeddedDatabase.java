package dev.ninesix.runtime;

import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;

/**
 * A real PostgreSQL in a directory of its own, on a free loopback port. The library that starts it is made for tests,
 * so this class adds what lasting data needs: flushed commits, a password, and a clean stop however the service ends.
 */
final class EmbeddedDatabase implements AutoCloseable {
    private static final Duration RECOVERY_WAIT = Duration.ofMinutes(2);

    /** Waits for the end of its input, which comes when this process dies, even by kill -9, and stops the server. */
    private static final String WATCHDOG = "trap '' INT TERM HUP; read -r stopped || kill -INT \"$1\"";

    private final Path directory;
    private final boolean temporary;
    private final FileChannel lock;
    private final String password;
    private final EmbeddedPostgres server;
    private final Optional<Process> watchdog;

    EmbeddedDatabase(Path directory, boolean temporary) throws IOException, SQLException {
        this.directory = directory;
        this.temporary = temporary;
        Files.createDirectories(directory);
        lock = FileChannel.open(directory.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (lock.tryLock() == null) {
            lock.close();
            throw new IOException("another Ninesix is using it; give this one its own NINESIX_DATA_DIRECTORY");
        }
        postmaster().ifPresent(EmbeddedDatabase::awaitExit);
        password = password();
        server = start();
        watchdog = watch();
        requirePassword();
    }

    String jdbcUrl() {
        return "jdbc:postgresql://127.0.0.1:%s/postgres?user=postgres&password=%s".formatted(port(), password);
    }

    int port() {
        return server.getPort();
    }

    private Path cluster() {
        return directory.resolve("postgres");
    }

    private EmbeddedPostgres start() throws IOException {
        var log = ProcessBuilder.Redirect.appendTo(
                directory.resolve("postgres.log").toFile());
        return EmbeddedPostgres.builder()
                .setOverrideWorkingDirectory(binaries().toFile())
                .setDataDirectory(cluster())
                .setCleanDataDirectory(false)
                // Its hook would stop the server while the last requests still need it.
                .setRegisterShutdownHook(false)
                .setPGStartupWait(RECOVERY_WAIT)
                .setLocaleConfig("locale", "C")
                .setConnectConfig("password", password)
                .setServerConfig("listen_addresses", "127.0.0.1")
                .setServerConfig("unix_socket_directories", "")
                .setServerConfig("fsync", temporary ? "off" : "on")
                .setServerConfig("synchronous_commit", "on")
                .setOutputRedirector(log)
                .setErrorRedirector(log)
                .start();
    }

    /** Programs are run from here, so it is the user's own place and not a shared temporary directory. */
    private Path binaries() {
        Path home = Path.of(System.getProperty("user.home"));
        return Files.isWritable(home) ? home.resolve(".cache/ninesix") : directory.resolve("programs");
    }

    private String password() throws IOException {
        Path file = directory.resolve("password");
        if (!Files.exists(file)) {
            // A temporary file is readable by its owner alone.
            Path draft = Files.createTempFile(directory, "password", null);
            Files.move(Files.writeString(draft, UUID.randomUUID().toString(), StandardOpenOption.SYNC), file);
        }
        return Files.readString(file).strip();
    }

    /** A new cluster trusts every user of the machine. */
    private void requirePassword() throws IOException, SQLException {
        Path rules = cluster().resolve("pg_hba.conf");
        String byPassword = "host all all 127.0.0.1/32 scram-sha-256\n";
        if (Files.readString(rules).equals(byPassword)) {
            return;
        }
        try (Connection connection = server.getPostgresDatabase().getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute("alter user postgres password '" + UUID.fromString(password) + "'");
            Files.writeString(rules, byPassword);
            statement.execute("select pg_reload_conf()");
        }
    }

    /** The running server of this directory, if any. After a reboot its number may belong to another program. */
    private Optional<ProcessHandle> postmaster() throws IOException {
        Path file = cluster().resolve("postmaster.pid");
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        return Files.readAllLines(file).stream()
                .findFirst()
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)))
                .filter(process -> process.info()
                        .commandLine()
                        .orElse("")
                        .contains(cluster().toString()));
    }

    private static void awaitExit(ProcessHandle leftOver) {
        leftOver.destroy();
        leftOver.onExit().orTimeout(RECOVERY_WAIT.toSeconds(), TimeUnit.SECONDS).join();
    }

    private Optional<Process> watch() throws IOException {
        Optional<ProcessHandle> postmaster = postmaster();
        if (postmaster.isEmpty() || !Files.isExecutable(Path.of("/bin/sh"))) {
            return Optional.empty();
        }
        String pid = Long.toString(postmaster.get().pid());
        return Optional.of(new ProcessBuilder("/bin/sh", "-c", WATCHDOG, "watchdog", pid).start());
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            server.close();
            watchdog.ifPresent(process -> process.toHandle().destroyForcibly());
        }
        if (temporary) {
            FileUtils.deleteDirectory(directory.toFile());
        }
    }
}
