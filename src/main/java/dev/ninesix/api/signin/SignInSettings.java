package dev.ninesix.api.signin;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** What an operator can set for signing in through their own OpenID Connect provider. */
@ConfigMapping(prefix = "ninesix.sign-in")
public interface SignInSettings {
    /** Its URL, exactly as its tokens give it. Sign-in is off without one. */
    Optional<String> issuer();

    /** A token's audience must include one of these. An issuer needs at least one. */
    Optional<List<String>> audience();

    /** The least time between two requests for the issuer's keys. */
    @WithDefault("5s")
    Duration askInterval();

    /** Keys of this age are fetched again before they are used, so a withdrawn key is trusted no longer than this. */
    @WithDefault("5m")
    Duration keyLifetime();
}
