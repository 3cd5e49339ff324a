package dev.ninesix.runtime;

import io.quarkus.runtime.configuration.ConfigurationException;
import io.smallrye.config.ConfigSourceContext;
import io.smallrye.config.ConfigSourceFactory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.eclipse.microprofile.config.spi.ConfigSource;
import org.jspecify.annotations.Nullable;

/**
 * Supplies {@code embedded-database.url}, the default of the JDBC URL, and starts the database when that is first read.
 * So the server is up before the connection pool opens, and never starts when the operator has set a URL.
 */
public final class EmbeddedDatabaseSource implements ConfigSource {
    private static final String URL = "embedded-database.url";

    private final String configuredDirectory;
    private final boolean temporary;
    private @Nullable Running running;

    private EmbeddedDatabaseSource(String configuredDirectory, boolean temporary) {
        this.configuredDirectory = configuredDirectory;
        this.temporary = temporary;
    }

    /** Names no class of the embedded library, which images leave out. */
    record Running(Path directory, int port, String jdbcUrl, AutoCloseable server) {}

    @Override
    public @Nullable String getValue(String name) {
        return name.equals(URL) ? startOnce().jdbcUrl() : null;
    }

    @Override
    public Set<String> getPropertyNames() {
        return Set.of();
    }

    @Override
    public String getName() {
        return "embedded database";
    }

    synchronized @Nullable Running running() {
        return running;
    }

    private synchronized Running startOnce() {
        if (running == null) {
            running = start();
        }
        return running;
    }

    Running start() {
        if (!isBundled()) {
            throw notConfigured();
        }
        Path directory = Path.of(configuredDirectory).toAbsolutePath().normalize();
        try {
            directory = temporary ? Files.createTempDirectory("ninesix") : directory;
            EmbeddedDatabase database = new EmbeddedDatabase(directory, temporary);
            return new Running(directory, database.port(), database.jdbcUrl(), database);
        } catch (IOException | SQLException | IllegalStateException failure) {
            throw new ConfigurationException(
                    "Cannot start the embedded PostgreSQL in %s: %s".formatted(directory, failure.getMessage()),
                    failure);
        }
    }

    static ConfigurationException notConfigured() {
        return new ConfigurationException("No database is configured, and this build carries none. Set"
                + " QUARKUS_DATASOURCE_JDBC_URL (such as jdbc:postgresql://host:5432/ninesix),"
                + " QUARKUS_DATASOURCE_USERNAME and QUARKUS_DATASOURCE_PASSWORD.");
    }

    private static boolean isBundled() {
        return EmbeddedDatabaseSource.class.getResource("/io/zonky/test/db/postgres/embedded/EmbeddedPostgres.class")
                != null;
    }

    /** Found through {@code META-INF/services}, before {@link Settings} exists. */
    public static final class Factory implements ConfigSourceFactory {
        @Override
        public Iterable<ConfigSource> getConfigSources(ConfigSourceContext context) {
            String directory = setting(context, "ninesix.data.directory", Settings.Data.DEFAULT_DIRECTORY);
            boolean temporary = Boolean.parseBoolean(setting(context, "ninesix.data.temporary", "false"));
            return List.of(new EmbeddedDatabaseSource(directory, temporary));
        }

        private static String setting(ConfigSourceContext context, String name, String fallback) {
            return Objects.requireNonNullElse(context.getValue(name).getValue(), fallback);
        }
    }
}
