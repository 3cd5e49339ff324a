package dev.ninesix.drill;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RateLimitDrill {
    @Test
    void eachClientHasOneAllowanceForCheapRoutesAndOneForCostly() throws Exception {
        try (Postgres postgres = new Postgres()) {
            Map<String, String> environment = new HashMap<>(postgres.environment());
            environment.putAll(Map.of(
                    "NINESIX_RATE_LIMIT_ENABLED", "true",
                    "NINESIX_RATE_LIMIT_COSTLY_PER_MINUTE", "2",
                    "NINESIX_RATE_LIMIT_CHEAP_PER_MINUTE", "3",
                    "NINESIX_RATE_LIMIT_TRUSTED_PROXIES", "127.0.0.1"));
            try (Service service = Service.start(environment)) {
                assertThat(Stream.of("192.0.2.1", "192.0.2.1", "192.0.2.1", "192.0.2.9, 192.0.2.1", "192.0.2.2")
                                .map(client -> ask(service, client, "/puzzles/solve", Requests.QUICK_SOLVE)))
                        .containsExactly("200", "200", "429 rate-limited", "429 rate-limited", "200");
                assertThat(Stream.generate(() -> ask(service, "192.0.2.1", "/puzzles/conflicts", Requests.CONFLICTS))
                                .limit(4))
                        .containsExactly("200", "200", "200", "429 rate-limited");
                assertThat(Stream.generate(() -> service.get("/q/health/ready").verdict())
                                .limit(10))
                        .containsOnly("200");
            }
        }
    }

    private static String ask(Service service, String forwardedFor, String path, String body) {
        return service.send(service.request(path, body).header("X-Forwarded-For", forwardedFor))
                .join()
                .verdict();
    }
}
