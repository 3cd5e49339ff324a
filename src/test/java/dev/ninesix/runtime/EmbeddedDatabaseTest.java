package dev.ninesix.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddedDatabaseTest {
    @Test
    void keepsItsDataDurablyOnLoopbackBehindAPassword(@TempDir Path parent) throws IOException, SQLException {
        Path directory = parent.resolve("my puzzles");
        try (EmbeddedDatabase first = new EmbeddedDatabase(directory, false)) {
            ask(first.jdbcUrl(), "create table kept as select 96 as value");
        }
        try (EmbeddedDatabase second = new EmbeddedDatabase(directory, false)) {
            String url = second.jdbcUrl();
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
