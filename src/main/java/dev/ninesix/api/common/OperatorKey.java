package dev.ninesix.api.common;

import dev.ninesix.runtime.ProblemException;
import dev.ninesix.runtime.Settings;
import io.quarkus.runtime.LaunchMode;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Guards the routes that name its {@link #SCHEME} as their one security requirement. */
@Singleton
public final class OperatorKey {
    public static final String HEADER = "X-API-Key";

    /** The name of its security scheme in the OpenAPI document. */
    public static final String SCHEME = "operatorKey";

    private final Optional<String> key;
    private final boolean developing;

    @Inject
    OperatorKey(Settings settings, LaunchMode mode) {
        this(settings.operator().key(), mode == LaunchMode.DEVELOPMENT);
    }

    OperatorKey(Optional<String> key, boolean developing) {
        this.key = key.filter(text -> !text.isBlank());
        this.developing = developing;
    }

    /** Refuses unless the header holds the key. With no key set, only a developer's own server lets anyone through. */
    public void check(@Nullable String presented) {
        if (key.isEmpty() && developing) {
            return;
        }
        String expected = key.orElseThrow(() ->
                new ProblemException(403, "forbidden", "operator routes are off until NINESIX_OPERATOR_KEY is set"));
        if (presented == null) {
            throw new ProblemException(
                    401, "unauthorized", "this route needs the operator's key in the " + HEADER + " header");
        }
        if (!matches(presented, expected)) {
            throw new ProblemException(
                    401, "unauthorized", "the " + HEADER + " header does not hold the operator's key");
        }
    }

    /** For a route that anyone may use, and that shows the operator more. */
    public boolean isHeldBy(RoutingContext http) {
        String presented = http.request().getHeader(HEADER);
        return presented != null
                && key.map(expected -> matches(presented, expected)).orElse(developing);
    }

    /** The time that this takes depends only on the length of what was presented, which the caller knows already. */
    private static boolean matches(String presented, String expected) {
        return MessageDigest.isEqual(
                presented.getBytes(StandardCharsets.UTF_8), expected.getBytes(StandardCharsets.UTF_8));
    }
}
