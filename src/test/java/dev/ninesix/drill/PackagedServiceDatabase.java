package dev.ninesix.drill;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.common.QuarkusTestResourceLifecycleManager;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;

/** Gives a packaged service under the black-box suite what the test profile gives an unpackaged one. */
@QuarkusTestResource(PackagedServiceDatabase.class)
public final class PackagedServiceDatabase implements QuarkusTestResourceLifecycleManager {
    private Postgres postgres;

    @Override
    public Map<String, String> start() {
        if (!Boolean.getBoolean("packaged")) {
            return Map.of();
        }
        try {
            postgres = new Postgres();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return Map.of(
                "quarkus.datasource.jdbc.url", postgres.jdbcUrl(),
                "quarkus.datasource.username", "postgres",
                "quarkus.http.host", "127.0.0.1",
                "ninesix.operator.key", "test-operator-key");
    }

    @Override
    public void stop() {
        if (postgres != null) {
            postgres.close();
        }
    }
}
