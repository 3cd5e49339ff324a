package dev.ninesix.api.signin;

import dev.ninesix.challenge.Account;
import dev.ninesix.runtime.DatabaseFaults;
import dev.ninesix.runtime.ProblemException;
import io.quarkus.oidc.AccessTokenCredential;
import io.quarkus.oidc.OidcRequestContext;
import io.quarkus.oidc.OidcTenantConfig;
import io.quarkus.oidc.TenantConfigResolver;
import io.quarkus.runtime.Startup;
import io.quarkus.security.AuthenticationFailedException;
import io.quarkus.security.identity.IdentityProviderManager;
import io.quarkus.security.identity.SecurityIdentity;
import io.quarkus.security.identity.request.TokenAuthenticationRequest;
import io.quarkus.vertx.http.runtime.security.HttpSecurityUtils;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Provider;
import jakarta.inject.Singleton;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.jwt.JsonWebToken;
import org.jboss.logging.Logger;
import org.jose4j.jwt.consumer.ErrorCodes;
import org.jose4j.jwt.consumer.InvalidJwtException;
import org.jose4j.lang.UnresolvableKeyException;
import org.jspecify.annotations.Nullable;

/**
 * Has Quarkus check the access tokens of the operator's issuer. The issuer is a dynamic tenant, since Quarkus would wait
 * for a static one at start-up. No thread waits for it here.
 */
@Startup
@Singleton
public final class SignIn implements TenantConfigResolver {
    private static final Logger LOG = Logger.getLogger(SignIn.class);
    private static final int CLOCK_SKEW_SECONDS = 30;

    private final Provider<IdentityProviderManager> identities;
    private final IssuerWatch watch;
    private final Duration askInterval;
    private final Optional<OidcTenantConfig> tenant;

    private @Nullable Uni<Void> discovery;
    private long discoveryStart;

    SignIn(SignInSettings settings, IssuerWatch watch, Provider<IdentityProviderManager> identities) {
        this.identities = identities;
        this.watch = watch;
        askInterval = settings.askInterval();
        tenant = settings.issuer().map(issuer -> tenant(issuer, settings));
    }

    /** Whether the token is one to {@link #verify}. One of our own never holds a dot. */
    public boolean takes(String token) {
        return tenant.isPresent() && token.contains(".");
    }

    /** Fails with a 401 for a bad token, and with a 503 for one that only the issuer could vouch for while it is down. */
    public Uni<Account> verify(String token, RoutingContext http) {
        return discovered(http)
                .chain(() -> authenticate(token, http).onFailure().transform(this::refusal))
                .ifNoItem()
                .after(IssuerWatch.PATIENCE)
                .failWith(this::unavailable)
                .map(identity -> account(identity.getPrincipal(JsonWebToken.class)));
    }

    @Override
    public Uni<OidcTenantConfig> resolve(RoutingContext http, OidcRequestContext<OidcTenantConfig> context) {
        return Uni.createFrom().optional(tenant);
    }

    /**
     * Until it has the issuer's keys, Quarkus asks for them for every token. So a dummy goes ahead, once an interval,
     * and all callers share its fate: being refused means that the keys have come.
     */
    private synchronized Uni<Void> discovered(RoutingContext http) {
        if (discovery == null || System.nanoTime() - discoveryStart > askInterval.toNanos()) {
            discoveryStart = System.nanoTime();
            discovery = authenticate("-", http)
                    .replaceWithVoid()
                    .onFailure(AuthenticationFailedException.class)
                    .recoverWithNull()
                    .onFailure()
                    .transform(failure -> {
                        LOG.warnf("The sign-in issuer gave no keys: %s", failure.toString());
                        return unavailable();
                    })
                    .memoize()
                    .indefinitely();
        }
        return discovery;
    }

    private Uni<SecurityIdentity> authenticate(String token, RoutingContext http) {
        return Uni.createFrom()
                .deferred(() -> identities
                        .get()
                        .authenticate(HttpSecurityUtils.setRoutingContextAttribute(
                                new TokenAuthenticationRequest(new AccessTokenCredential(token)), http)));
    }

    private static OidcTenantConfig tenant(String issuer, SignInSettings settings) {
        if (!issuer.matches("https?://.+") || URI.create(issuer).getHost() == null) {
            throw new IllegalArgumentException("NINESIX_SIGN_IN_ISSUER must be an http or https URL, not " + issuer);
        }
        String audience = settings.audience()
                .orElseThrow(() -> new IllegalArgumentException(
                        "NINESIX_SIGN_IN_ISSUER needs NINESIX_SIGN_IN_AUDIENCE, or any app's tokens would do"));
        return OidcTenantConfig.authServerUrl(issuer)
                .tenantId("sign-in")
                .connectionTimeout(IssuerWatch.PATIENCE)
                .connectionRetryCount(1)
                .token()
                .issuer(issuer)
                .audience(audience)
                .subjectRequired()
                .lifespanGrace(CLOCK_SKEW_SECONDS)
                .forcedJwkRefreshInterval(settings.askInterval())
                .allowJwtIntrospection(false)
                .allowOpaqueTokenIntrospection(false)
                .end()
                .build();
    }

    private static Account account(JsonWebToken token) {
        if (token.getSubject().isEmpty() || token.getSubject().length() > Account.LONGEST_SUBJECT) {
            throw invalid("needs a subject of 1 to " + Account.LONGEST_SUBJECT + " characters");
        }
        return new Account(token.getIssuer(), token.getSubject());
    }

    private ProblemException refusal(Throwable failure) {
        List<Throwable> causes = DatabaseFaults.causes(failure);
        if (causes.stream().anyMatch(UnresolvableKeyException.class::isInstance)) {
            return watch.owesKeys() ? unavailable() : invalid("is signed with a key that the issuer does not list");
        }
        for (Throwable cause : causes) {
            if (cause instanceof InvalidJwtException bad) {
                return invalid(fault(bad));
            }
        }
        return watch.owesKeys() && causes.size() > 1 ? unavailable() : invalid("is no signed access token");
    }

    private static String fault(InvalidJwtException bad) {
        if (bad.hasExpired()) {
            return "has expired";
        }
        if (bad.hasErrorCode(ErrorCodes.ISSUER_INVALID)) {
            return "is from another issuer";
        }
        if (bad.hasErrorCode(ErrorCodes.AUDIENCE_INVALID) || bad.hasErrorCode(ErrorCodes.AUDIENCE_MISSING)) {
            return "is for another audience";
        }
        return "lacks the issuer's signature, or a valid iss, sub, iat or exp";
    }

    private static ProblemException invalid(String fault) {
        return new ProblemException(401, "invalid-token", "this token " + fault);
    }

    private ProblemException unavailable() {
        return new ProblemException(
                        503, "issuer-unavailable", "the sign-in provider has not given the key to check this token")
                .retryAfter(askInterval);
    }
}
