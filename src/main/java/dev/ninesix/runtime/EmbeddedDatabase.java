package dev.ninesix.runtime;

import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import io.zonky.test.db.postgres.util.LinuxUtils;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.apache.commons.io.FileUtils;
import org.jboss.logging.Logger;

/**
 * A real PostgreSQL in a directory of its own, on a free loopback port. The library that starts it is made for tests,
 * so this class adds what lasting data needs: flushed commits, a password, and a new start when it dies.
 */
final class EmbeddedDatabase implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(EmbeddedDatabase.class);
    private static final Duration RECOVERY_WAIT = Duration.ofMinutes(2);

    /** A line of the log that means that a start has failed. A client that is only too early gets a FATAL as well. */
    private static final String FAILURE = ".*(FATAL|PANIC|error):(?! *the database system is| *terminating conn).*";

    /** Waits for the end of its input, which comes when this process dies, even by kill -9, and stops the server. */
    private static final String WATCHDOG = "trap '' INT TERM HUP; read -r stopped || kill -INT \"$0\"";

    private final Path directory;
    private final Path cluster;
    private final Path log;
    private final boolean temporary;
    private final FileChannel lock;
    private final String password;
    private volatile EmbeddedPostgres server;
    private Optional<Process> watchdog = Optional.empty();

    EmbeddedDatabase(Path directory, boolean temporary) throws IOException, SQLException {
        if (System.getProperty("user.name").equals("root") && !LinuxUtils.isUnshareAvailable()) {
            throw new IOException("PostgreSQL does not run as root, and `unshare -U` is missing or not permitted here;"
                    + " run Ninesix as another user, or set QUARKUS_DATASOURCE_JDBC_URL");
        }
        this.directory = Files.createDirectories(directory);
        this.temporary = temporary;
        cluster = directory.resolve("postgres");
        log = directory.resolve("postgres.log");
        lock = FileChannel.open(directory.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        try {
            if (lock.tryLock() == null) {
                throw new IOException("another Ninesix is using it; give this one its own NINESIX_DATA_DIRECTORY");
            }
            password = readOrMakePassword();
            server = start(0);
        } catch (IOException failure) {
            lock.close();
            throw failure;
        }
        requirePassword();
        LOG.infof("An embedded PostgreSQL runs on 127.0.0.1:%s with its data in %s", server.getPort(), directory);
        Thread.ofPlatform().daemon().name("embedded-database").start(() -> {
            while (lock.isOpen()) {
                LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(3));
                restartIfDead();
            }
        });
    }

    String jdbcUrl() {
        return "jdbc:postgresql://127.0.0.1:%s/postgres?user=postgres&password=%s"
                .formatted(server.getPort(), password);
    }

    private EmbeddedPostgres start(int port) throws IOException {
        postmaster().ifPresent(EmbeddedDatabase::stop);
        // PostgreSQL refuses a stale pid file, and the library a lock file from a start that failed.
        Files.deleteIfExists(cluster.resolve("postmaster.pid"));
        Files.deleteIfExists(cluster.resolve("epg-lock"));
        // Programs are run from here, so it is not a shared temporary directory.
        Path home = Path.of(System.getProperty("user.home"));
        Path programs = Files.isWritable(home) ? home.resolve(".cache/ninesix") : directory.resolve("programs");
        EmbeddedPostgres started = startOrNameFailure(EmbeddedPostgres.builder()
                .setOverrideWorkingDirectory(programs.toFile())
                .setDataDirectory(cluster)
                .setCleanDataDirectory(false)
                // Its hook would stop the server while the last requests still need it.
                .setRegisterShutdownHook(false)
                .setOutputRedirector(Redirect.appendTo(log.toFile()))
                .setErrorRedirector(Redirect.appendTo(log.toFile()))
                .setPGStartupWait(isDiskFull() ? Duration.ofSeconds(5) : RECOVERY_WAIT)
                .setPort(port)
                .setLocaleConfig("locale", "C")
                .setConnectConfig("password", password)
                .setServerConfig("listen_addresses", "127.0.0.1")
                .setServerConfig("unix_socket_directories", "")
                .setServerConfig("fsync", temporary ? "off" : "on")
                .setServerConfig("synchronous_commit", "on"));
        if (Files.isExecutable(Path.of("/bin/sh"))) {
            String pid = Long.toString(postmaster().orElseThrow().pid());
            watchdog = Optional.of(new ProcessBuilder("/bin/sh", "-c", WATCHDOG, pid).start());
        }
        return started;
    }

    /** The library waits out its whole time for a server that has given up, so this reads the log meanwhile. */
    private EmbeddedPostgres startOrNameFailure(EmbeddedPostgres.Builder settings) throws IOException {
        int logged = Math.toIntExact(log.toFile().length());
        FutureTask<EmbeddedPostgres> starting = new FutureTask<>(settings::start);
        Thread.ofPlatform().daemon().start(starting);
        Optional<String> failure = Optional.empty();
        while (!starting.isDone() && failure.isEmpty()) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(50));
            failure = read(log)
                    .substring(logged)
                    .lines()
                    .filter(line -> line.matches(FAILURE))
                    .findFirst();
        }
        if (starting.state() == FutureTask.State.SUCCESS) {
            return starting.resultNow();
        }
        String cause = failure.orElseGet(() -> starting.exceptionNow().toString()) + "; see " + log;
        starting.cancel(true);
        postmaster().ifPresent(EmbeddedDatabase::stop);
        throw new IOException(isDiskFull() ? "the disk is full" : cause);
    }

    /** On the same port, since the connection pool keeps its URL. */
    private synchronized void restartIfDead() {
        try {
            if (lock.isOpen() && postmaster().isEmpty()) {
                watchdog.ifPresent(process -> process.toHandle().destroyForcibly());
                server = start(server.getPort());
                LOG.warn("The embedded PostgreSQL had stopped, and runs again");
            }
        } catch (IOException | RuntimeException failure) {
            LOG.errorf("The embedded PostgreSQL has stopped, and cannot start yet: %s", failure.getMessage());
        }
    }

    /** The number in a stale pid file may be another program's by now. Windows tells no program's arguments. */
    private Optional<ProcessHandle> postmaster() throws IOException {
        return read(cluster.resolve("postmaster.pid"))
                .lines()
                .findFirst()
                .filter(pid -> pid.matches("\\d{1,10}"))
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)))
                .filter(process -> process.info().commandLine().orElse("").contains(cluster.toString())
                        || process.info().command().orElse("").endsWith("postgres.exe"));
    }

    private static void stop(ProcessHandle postmaster) {
        postmaster.destroy();
        postmaster
                .onExit()
                .orTimeout(RECOVERY_WAIT.toSeconds(), TimeUnit.SECONDS)
                .join();
    }

    private boolean isDiskFull() {
        return directory.toFile().getUsableSpace() < DatabaseHealth.ROOM_NEEDED;
    }

    private static String read(Path file) throws IOException {
        return Files.exists(file) ? Files.readString(file, StandardCharsets.ISO_8859_1) : "";
    }

    private String readOrMakePassword() throws IOException {
        Path file = directory.resolve("password");
        if (!Files.exists(file)) {
            // A temporary file is readable by its owner alone.
            Path draft = Files.createTempFile(directory, "password", null);
            Files.move(Files.writeString(draft, UUID.randomUUID().toString(), StandardOpenOption.SYNC), file);
        }
        return read(file).strip();
    }

    /** A new cluster trusts every user of the machine. */
    private void requirePassword() throws IOException, SQLException {
        Path rules = cluster.resolve("pg_hba.conf");
        String byPassword = "host all all 127.0.0.1/32 scram-sha-256\n";
        if (!read(rules).equals(byPassword)) {
            try (Connection database = server.getPostgresDatabase().getConnection()) {
                database.createStatement().execute("alter user postgres password '" + UUID.fromString(password) + "'");
                Files.writeString(rules, byPassword);
                database.createStatement().execute("select pg_reload_conf()");
            }
        }
    }

    @Override
    public synchronized void close() throws IOException {
        try (lock) {
            if (postmaster().isPresent()) {
                server.close();
            }
            watchdog.ifPresent(process -> process.toHandle().destroyForcibly());
        }
        if (temporary) {
            FileUtils.deleteDirectory(directory.toFile());
        }
    }
}
