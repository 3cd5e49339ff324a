package dev.ninesix.challenge;

import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * Runs a statement in the caller's transaction, or else in one of its own. This package's statements are upserts, row
 * locks and counts, which an entity mapping would only hide.
 */
@Singleton
final class Sql {
    private final DataSource connections;

    Sql(DataSource connections) {
        this.connections = connections;
    }

    <T> List<T> list(String query, RowReader<T> reader, @Nullable Object... parameters) {
        return run(query, parameters, statement -> {
            try (ResultSet rows = statement.executeQuery()) {
                List<T> found = new ArrayList<>();
                while (rows.next()) {
                    found.add(reader.read(rows));
                }
                return found;
            }
        });
    }

    <T> Optional<T> first(String query, RowReader<T> reader, @Nullable Object... parameters) {
        return list(query, reader, parameters).stream().findFirst();
    }

    boolean exists(String query, @Nullable Object... parameters) {
        return first(query, row -> true, parameters).isPresent();
    }

    /** Whether any row changed. */
    boolean update(String update, @Nullable Object... parameters) {
        return run(update, parameters, PreparedStatement::executeUpdate) > 0;
    }

    private <T> T run(String sql, @Nullable Object[] parameters, Execution<T> execution) {
        try (Connection connection = connections.getConnection();
                PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int i = 0; i < parameters.length; i++) {
                Object value = parameters[i];
                statement.setObject(i + 1, value instanceof Instant time ? time.atOffset(ZoneOffset.UTC) : value);
            }
            return execution.of(statement);
        } catch (SQLException failure) {
            throw new IllegalStateException("a statement failed: " + sql, failure);
        }
    }

    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    private interface Execution<T> {
        T of(PreparedStatement statement) throws SQLException;
    }
}
