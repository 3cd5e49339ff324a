package dev.ninesix.runtime;

import io.quarkus.flyway.FlywayConfigurationCustomizer;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.config.Config;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.flywaydb.database.postgresql.PostgreSQLConfigurationExtension;
import org.postgresql.ds.PGSimpleDataSource;

/** Gives Flyway connections of its own, since the pool's give up on a statement after a few seconds. */
@Singleton
record Migrations(Config config) implements FlywayConfigurationCustomizer {
    @Override
    public void customize(FluentConfiguration flyway) {
        PGSimpleDataSource patient = new PGSimpleDataSource();
        patient.setUrl(config.getValue("quarkus.datasource.jdbc.url", String.class));
        config.getOptionalValue("quarkus.datasource.username", String.class).ifPresent(patient::setUser);
        config.getOptionalValue("quarkus.datasource.password", String.class).ifPresent(patient::setPassword);
        flyway.dataSource(patient);
        // An index that is built concurrently waits for every open transaction, so the lock must not be in one.
        flyway.getConfigurationExtension(PostgreSQLConfigurationExtension.class).setTransactionalLock(false);
    }
}
