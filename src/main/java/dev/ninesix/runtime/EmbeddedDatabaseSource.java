package dev.ninesix.runtime;

import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.configuration.ConfigurationException;
import io.smallrye.config.ConfigSourceContext;
import io.smallrye.config.ConfigSourceFactory;
import io.smallrye.config.common.MapBackedConfigSource;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.eclipse.microprofile.config.spi.ConfigSource;
import org.jspecify.annotations.Nullable;

/**
 * Supplies {@code embedded-database.url}, the default of the JDBC URL, and starts the database when that is first read.
 * So the server is up before the connection pool opens, and never starts when the operator has set a URL.
 */
public final class EmbeddedDatabaseSource implements ConfigSourceFactory {
    static final String NOT_CONFIGURED = "No database is configured, and this build carries none. Set"
            + " QUARKUS_DATASOURCE_JDBC_URL (such as jdbc:postgresql://host:5432/ninesix),"
            + " QUARKUS_DATASOURCE_USERNAME and QUARKUS_DATASOURCE_PASSWORD.";

    /** Static, since the database starts before there are beans. */
    private static final AtomicReference<@Nullable Running> RUNNING = new AtomicReference<>();

    /** Names no class of the embedded database's library, which the images leave out. */
    private record Running(AutoCloseable database, String url) {}

    @Override
    public Iterable<ConfigSource> getConfigSources(ConfigSourceContext context) {
        String directory =
                context.getValue("ninesix.data.directory").getValueOrDefault(Settings.Data.DEFAULT_DIRECTORY);
        boolean temporary =
                Boolean.parseBoolean(context.getValue("ninesix.data.temporary").getValue());
        return List.of(new MapBackedConfigSource("embedded database", Map.of()) {
            @Override
            public @Nullable String getValue(String name) {
                return name.equals("embedded-database.url") ? startOnce(directory, temporary) : null;
            }
        });
    }

    static synchronized String startOnce(String directory, boolean temporary) {
        if (EmbeddedDatabaseSource.class.getResource("/io/zonky/test/db/postgres/util/LinuxUtils.class") == null) {
            throw new ConfigurationException(NOT_CONFIGURED);
        }
        Path path = Path.of(directory).toAbsolutePath().normalize();
        try {
            Running running = RUNNING.get();
            if (running == null) {
                path = temporary ? Files.createTempDirectory("ninesix") : path;
                EmbeddedDatabase database = new EmbeddedDatabase(path, temporary);
                running = new Running(database, database.jdbcUrl());
                RUNNING.set(running);
            }
            return running.url;
        } catch (IOException | SQLException failure) {
            throw new ConfigurationException(
                    "Cannot start the embedded PostgreSQL in %s: %s".formatted(path, failure.getMessage()), failure);
        }
    }

    static synchronized void stopLast(@Observes @Priority(Integer.MAX_VALUE) ShutdownEvent event) throws Exception {
        Running running = RUNNING.getAndSet(null);
        if (running != null) {
            running.database.close();
        }
    }
}
