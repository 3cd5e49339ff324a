package dev.ninesix.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.postgresql.ds.PGSimpleDataSource;
import org.postgresql.util.PSQLException;

/** The tests open one directory in turn, since making a cluster takes seconds. */
class EmbeddedDatabaseTest {
    @TempDir
    static Path parent;

    @BeforeAll
    static void storeAValue() throws IOException, SQLException {
        try (EmbeddedDatabase database = open()) {
            ask(database.jdbcUrl(), "create table kept as select 96 as value");
        }
    }

    @Test
    void keepsItsDataDurablyOnLoopbackBehindAPassword() throws IOException, SQLException {
        try (EmbeddedDatabase database = open()) {
            String url = database.jdbcUrl();
            assertThat(ask(url, "select value from kept")).isEqualTo("96");
            assertThat(ask(url, "show fsync")).isEqualTo("on");
            assertThat(ask(url, "show synchronous_commit")).isEqualTo("on");
            assertThat(ask(url, "show listen_addresses")).isEqualTo("127.0.0.1");
            assertThatThrownBy(() -> ask(url + "wrong", "select 1"))
                    .isInstanceOfSatisfying(
                            SQLException.class,
                            refusal -> assertThat(refusal.getSQLState()).isEqualTo("28P01"));
        }
    }

    @Test
    void aStalePidFileHoldsUpNoStartAndCostsNoOtherProgramItsLife() throws IOException, SQLException {
        Process bystander = new ProcessBuilder("sleep", "300").start();
        try {
            for (String stale : List.of(bystander.pid() + "\n", "", "\0\0\0\0")) {
                Files.writeString(inCluster("postmaster.pid"), stale);
                try (EmbeddedDatabase database = open()) {
                    assertThat(ask(database.jdbcUrl(), "select value from kept"))
                            .isEqualTo("96");
                }
            }
            assertThat(bystander.isAlive()).isTrue();
        } finally {
            bystander.destroy();
        }
    }

    @Test
    void aServerThatIsKilledComesBackAtItsAddress() throws IOException, SQLException {
        try (EmbeddedDatabase database = open()) {
            String url = database.jdbcUrl();
            String started = ask(url, "select pg_postmaster_start_time()");
            long pid = Long.parseLong(
                    Files.readAllLines(inCluster("postmaster.pid")).getFirst());

            ProcessHandle.of(pid).orElseThrow().destroyForcibly();

            await().atMost(Duration.ofMinutes(1))
                    .ignoreException(PSQLException.class)
                    .until(() -> !ask(url, "select pg_postmaster_start_time()").equals(started));
            assertThat(ask(url, "select value from kept")).isEqualTo("96");
        }
    }

    @Test
    void aServerThatCannotStartSaysWhy() throws IOException {
        Path settings = inCluster("postgresql.auto.conf");
        Files.writeString(settings, "shared_preload_libraries = 'absent'\n");
        try {
            assertThatThrownBy(EmbeddedDatabaseTest::open)
                    .hasMessageContaining("could not access file \"absent\"")
                    .as("the library's own wait did not run out")
                    .hasNoCause();
        } finally {
            Files.writeString(settings, "");
        }
    }

    @Test
    void healthAsksWhetherItCanStoreAndNotOnlyWhetherItAnswers() throws IOException, SQLException {
        String url;
        try (EmbeddedDatabase database = open()) {
            url = database.jdbcUrl();
            assertThat(fault(url, "temp_file_limit=2MB")).isEmpty();
            assertThat(fault(url, "temp_file_limit=900kB")).contains("disk-full");
            assertThat(fault(url, "default_transaction_read_only=on")).contains("read-only");
        }
        assertThat(fault(url, "temp_file_limit=2MB")).contains("unreachable");
    }

    private static EmbeddedDatabase open() throws IOException, SQLException {
        return new EmbeddedDatabase(parent.resolve("my puzzles"), false);
    }

    private static Path inCluster(String file) {
        return parent.resolve("my puzzles/postgres").resolve(file);
    }

    private static Optional<String> fault(String url, String setting) {
        PGSimpleDataSource source = new PGSimpleDataSource();
        source.setUrl(url);
        source.setOptions("-c " + setting);
        return DatabaseHealth.fault(source);
    }

    private static String ask(String url, String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            if (!statement.execute(sql)) {
                return "";
            }
            try (ResultSet rows = statement.getResultSet()) {
                rows.next();
                return rows.getString(1);
            }
        }
    }
}
