package dev.ninesix.api.signin;

import io.quarkus.arc.Unremovable;
import io.quarkus.oidc.common.OidcRequestFilter;
import io.quarkus.oidc.common.OidcResponseFilter;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;

/** Sees every request to the issuer, to tell a key that it does not have from one that it could not be asked for. */
@Singleton
@Unremovable
final class IssuerWatch implements OidcRequestFilter, OidcResponseFilter {
    /** Clients are promised an answer within five seconds. */
    static final Duration PATIENCE = Duration.ofSeconds(3);

    private volatile boolean owesKeys;

    /** Whether the last request for keys has failed, or is still under way. */
    boolean owesKeys() {
        return owesKeys;
    }

    @Override
    public Uni<Void> filter(OidcRequestFilterContext asking) {
        owesKeys = true;
        asking.request().timeout(PATIENCE.toMillis());
        return Uni.createFrom().voidItem();
    }

    @Override
    public Uni<Void> filter(OidcResponseFilterContext answer) {
        if (answer.statusCode() == 200 && String.valueOf(answer.responseBody()).contains("\"keys\"")) {
            owesKeys = false;
        }
        return Uni.createFrom().voidItem();
    }
}
