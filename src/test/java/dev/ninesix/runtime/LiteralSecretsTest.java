package dev.ninesix.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import io.smallrye.config.EnvConfigSource;
import io.smallrye.config.SmallRyeConfig;
import io.smallrye.config.SmallRyeConfigBuilder;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LiteralSecretsTest {
    @ParameterizedTest
    @CsvSource({
        "NINESIX_OPERATOR_KEY, ninesix.operator.key",
        "NINESIX_CHALLENGE_SECRET, ninesix.challenge.secret",
        "QUARKUS_DATASOURCE_USERNAME, quarkus.datasource.username",
        "QUARKUS_DATASOURCE_PASSWORD, quarkus.datasource.password",
        "QUARKUS_TLS_KEY_STORE_P12_PASSWORD, quarkus.tls.key-store.p12.password"
    })
    void aSecretArrivesAsItWasSet(String variable, String name) {
        for (String secret : List.of("a$$b", "${other}", "${missing}", "a${", "a\\$b", "${a::b}")) {
            assertThat(environment(variable, secret).getValue(name, String.class))
                    .isEqualTo(secret);
        }
    }

    @Test
    void otherSettingsStillTakeExpressions() {
        assertThat(environment("QUARKUS_HTTP_HOST", "${other}").getValue("quarkus.http.host", String.class))
                .isEqualTo("expanded");
    }

    private static SmallRyeConfig environment(String variable, String value) {
        return new SmallRyeConfigBuilder()
                .addDefaultInterceptors()
                .addDiscoveredInterceptors()
                .withSources(new EnvConfigSource(Map.of(variable, value, "OTHER", "expanded"), 300))
                .build();
    }
}
