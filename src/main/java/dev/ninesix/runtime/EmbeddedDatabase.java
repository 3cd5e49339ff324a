package dev.ninesix.runtime;

import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import io.zonky.test.db.postgres.util.LinuxUtils;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;
import org.jboss.logging.Logger;
import org.postgresql.ds.PGSimpleDataSource;

/**
 * A real PostgreSQL in a directory of its own, on a free loopback port. The library that starts it is made for tests,
 * so this class adds what lasting data needs: flushed commits, a password, and a new start when it dies.
 */
final class EmbeddedDatabase implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(EmbeddedDatabase.class);
    private static final int ANY_PORT = 0;
    private static final Duration BETWEEN_LOOKS = Duration.ofSeconds(1);
    private static final Duration AFTER_FAILURE = Duration.ofSeconds(5);

    private final Path directory;
    private final boolean temporary;
    private final FileChannel lock;
    private final String password;
    private final CountDownLatch closed = new CountDownLatch(1);
    private volatile EmbeddedServer server;

    EmbeddedDatabase(Path directory, boolean temporary) throws IOException, SQLException {
        this.directory = directory;
        this.temporary = temporary;
        refuseBareRoot();
        Files.createDirectories(directory);
        lock = FileChannel.open(directory.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        try {
            if (lock.tryLock() == null) {
                throw new IOException("another Ninesix is using it; give this one its own NINESIX_DATA_DIRECTORY");
            }
            password = password();
            server = start(ANY_PORT);
        } catch (IOException failure) {
            lock.close();
            throw failure;
        }
        requirePassword();
        Thread.ofPlatform().daemon().name("embedded-database").start(this::keepRunning);
    }

    String jdbcUrl() {
        return "jdbc:postgresql://127.0.0.1:%s/postgres?user=postgres&password=%s".formatted(port(), password);
    }

    int port() {
        return server.port();
    }

    private Path cluster() {
        return directory.resolve("postgres");
    }

    /** The library hides root from PostgreSQL in a user namespace, where it may make one. */
    private static void refuseBareRoot() throws IOException {
        if (System.getProperty("user.name").equals("root") && !LinuxUtils.isUnshareAvailable()) {
            throw new IOException("PostgreSQL does not run as root, and `unshare -U` is missing or not permitted here;"
                    + " run Ninesix as another user, or set QUARKUS_DATASOURCE_JDBC_URL");
        }
    }

    private EmbeddedServer start(int port) throws IOException {
        EmbeddedPostgres.Builder settings = EmbeddedPostgres.builder()
                .setOverrideWorkingDirectory(binaries().toFile())
                .setPort(port)
                .setLocaleConfig("locale", "C")
                .setConnectConfig("password", password)
                .setServerConfig("listen_addresses", "127.0.0.1")
                .setServerConfig("unix_socket_directories", "")
                .setServerConfig("fsync", temporary ? "off" : "on")
                .setServerConfig("synchronous_commit", "on");
        return new EmbeddedServer(settings, cluster(), directory.resolve("postgres.log"));
    }

    private void keepRunning() {
        try {
            Duration pause = BETWEEN_LOOKS;
            while (!closed.await(pause.toMillis(), TimeUnit.MILLISECONDS)) {
                pause = revive() ? BETWEEN_LOOKS : AFTER_FAILURE;
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    /** On the same port, since the connection pool keeps its URL. False when that failed. */
    private synchronized boolean revive() {
        if (closed.getCount() == 0 || server.isRunning()) {
            return true;
        }
        try {
            server.close();
            server = start(port());
            LOG.warn("The embedded PostgreSQL had stopped, and runs again");
            return true;
        } catch (IOException | RuntimeException failure) {
            LOG.errorf("The embedded PostgreSQL has stopped, and cannot start yet: %s", failure.getMessage());
            return false;
        }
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
        PGSimpleDataSource source = new PGSimpleDataSource();
        source.setUrl(jdbcUrl());
        try (Connection connection = source.getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute("alter user postgres password '" + UUID.fromString(password) + "'");
            Files.writeString(rules, byPassword);
            statement.execute("select pg_reload_conf()");
        }
    }

    @Override
    public synchronized void close() throws IOException {
        closed.countDown();
        try (lock) {
            server.close();
        }
        if (temporary) {
            FileUtils.deleteDirectory(directory.toFile());
        }
    }
}
