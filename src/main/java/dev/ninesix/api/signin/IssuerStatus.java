package dev.ninesix.api.signin;

import io.quarkus.arc.Unremovable;
import io.quarkus.oidc.common.OidcRequestFilter;
import io.quarkus.oidc.common.OidcResponseFilter;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;

/** Sees every request to the issuer, so that a key which it lacks (401) can be told from an outage (503). */
@Singleton
@Unremovable
final class IssuerStatus implements OidcRequestFilter, OidcResponseFilter {
    /** Quarkus itself would wait for an answer forever. */
    static final Duration TIMEOUT = Duration.ofSeconds(2);

    private volatile boolean down;

    /** Whether the last request for keys has failed, or is still under way. */
    boolean isDown() {
        return down;
    }

    @Override
    public Uni<Void> filter(OidcRequestFilterContext request) {
        down = true;
        request.request().timeout(TIMEOUT.toMillis());
        return Uni.createFrom().voidItem();
    }

    @Override
    public Uni<Void> filter(OidcResponseFilterContext response) {
        if (response.statusCode() == 200
                && String.valueOf(response.responseBody()).contains("\"keys\"")) {
            down = false;
        }
        return Uni.createFrom().voidItem();
    }
}
