package dev.ninesix.runtime;

import io.smallrye.health.api.AsyncHealthCheck;
import io.smallrye.health.api.HealthGroup;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.eclipse.microprofile.health.HealthCheckResponse;

/**
 * Reports the database at {@code /q/health/group/database}, for alerts. It is no part of readiness: replicas share the
 * database, so they would all leave together, and take with them the requests that need none.
 */
@Singleton
@HealthGroup("database")
final class DatabaseHealth implements AsyncHealthCheck {
    private final Database database;
    private final DataSource pool;

    DatabaseHealth(Database database, DataSource pool) {
        this.database = database;
        this.pool = pool;
    }

    @Override
    public Uni<HealthCheckResponse> call() {
        return database.call(this::answers)
                .onFailure()
                .recoverWithItem(false)
                .map(up -> HealthCheckResponse.named("database").status(up).build());
    }

    private boolean answers() {
        try (Connection connection = pool.getConnection()) {
            return connection.isValid(2);
        } catch (SQLException down) {
            return false;
        }
    }
}
