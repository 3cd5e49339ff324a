package dev.ninesix.runtime;

import dev.ninesix.runtime.EmbeddedDatabaseSource.Running;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.config.SmallRyeConfig;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import org.jboss.logging.Logger;

/** Says where the embedded database keeps its data, and stops it after everything that uses it. */
@Singleton
final class EmbeddedDatabaseLifecycle {
    private static final Logger LOG = Logger.getLogger(EmbeddedDatabaseLifecycle.class);

    private final List<Running> databases = new ArrayList<>();

    void announce(@Observes StartupEvent event, SmallRyeConfig config) {
        for (var source : config.getConfigSources(EmbeddedDatabaseSource.class)) {
            Running database = ((EmbeddedDatabaseSource) source).running();
            if (database != null) {
                databases.add(database);
                LOG.infof(
                        "No JDBC URL is set, so an embedded PostgreSQL runs on 127.0.0.1:%s with its data in %s",
                        database.port(), database.directory());
            }
        }
    }

    void stop(@Observes @Priority(Integer.MAX_VALUE) ShutdownEvent event) throws Exception {
        for (Running database : databases) {
            database.server().close();
        }
    }
}
