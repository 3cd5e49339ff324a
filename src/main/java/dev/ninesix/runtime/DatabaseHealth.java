package dev.ninesix.runtime;

import io.smallrye.health.api.AsyncHealthCheck;
import io.smallrye.health.api.HealthGroup;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Optional;
import javax.sql.DataSource;
import org.eclipse.microprofile.health.HealthCheckResponse;

/**
 * Reports at {@code /q/health/group/database}, for alerts, whether the database can store anything. It is no part of
 * readiness: replicas share the database, so they would all leave together, and take with them the requests that need
 * none.
 */
@Singleton
@HealthGroup("database")
final class DatabaseHealth implements AsyncHealthCheck {
    /** In bytes. A disk with less to spare counts as full. */
    static final int ROOM_NEEDED = 1 << 20;

    /** The rows, of 14 bytes each, spill to a temporary file. A write to a table would fit in a page that exists. */
    private static final String TAKE_ROOM = "select count(*) from generate_series(1, " + ROOM_NEEDED / 14 + ")";

    private static final String UNREACHABLE = "unreachable";

    private final Uni<HealthCheckResponse> verdict;

    DatabaseHealth(Database database, DataSource pool) {
        verdict = Uni.createFrom()
                .deferred(() -> database.call(() -> fault(pool)))
                .onFailure()
                .recoverWithItem(Optional.of(UNREACHABLE))
                .map(DatabaseHealth::response)
                .memoize()
                .forFixedDuration(Duration.ofSeconds(1));
    }

    @Override
    public Uni<HealthCheckResponse> call() {
        return verdict;
    }

    /** Why the database could not store a puzzle now. It leaves nothing behind. */
    static Optional<String> fault(DataSource pool) {
        try (Connection connection = pool.getConnection();
                Statement statement = connection.createStatement()) {
            connection.setAutoCommit(false);
            try {
                statement.execute("set local work_mem = '64kB'; " + TAKE_ROOM);
                try (ResultSet readOnly = statement.executeQuery("show transaction_read_only")) {
                    return readOnly.next() && readOnly.getBoolean(1) ? Optional.of("read-only") : Optional.empty();
                }
            } finally {
                connection.rollback();
            }
        } catch (SQLException failure) {
            // The disk is full, or the server's limit for temporary files is reached.
            boolean noRoom = "53100".equals(failure.getSQLState()) || "53400".equals(failure.getSQLState());
            return Optional.of(noRoom ? "disk-full" : UNREACHABLE);
        }
    }

    private static HealthCheckResponse response(Optional<String> fault) {
        var response = HealthCheckResponse.named("database").status(fault.isEmpty());
        fault.ifPresent(reason -> response.withData("reason", reason));
        return response.build();
    }
}
