package dev.ninesix.api.http;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.ninesix.runtime.ProblemException;
import dev.ninesix.runtime.Settings;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import io.vertx.core.http.HttpServerRequest;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Two token buckets for each client, so that a run of searches does not stop it from checking a board. */
final class RateLimiter {
    private static final Duration PERIOD = Duration.ofMinutes(1);
    private static final int MAX_CLIENTS = 20_000;

    private final Settings.RateLimit settings;
    private final ClientAddresses addresses;
    private final Cache<String, Buckets> clients =
            Caffeine.newBuilder().maximumSize(MAX_CLIENTS).build();

    private record Buckets(Bucket cheap, Bucket costly) {}

    RateLimiter(Settings.RateLimit settings) {
        this.settings = settings;
        addresses = new ClientAddresses(settings.trustedProxies().orElse(List.of()));
    }

    /** Counts the request, and gives the refusal if it is one too many. */
    Optional<ProblemException> count(HttpServerRequest request, Cost cost) {
        if (!settings.enabled() || cost == Cost.FREE) {
            return Optional.empty();
        }
        String client = addresses.identify(
                request.remoteAddress().hostAddress(), request.headers().getAll("X-Forwarded-For"));
        Buckets buckets = clients.get(
                client, unseen -> new Buckets(bucket(settings.cheapPerMinute()), bucket(settings.costlyPerMinute())));
        return cost == Cost.CHEAP
                ? take(buckets.cheap(), settings.cheapPerMinute(), "requests")
                : take(buckets.costly(), settings.costlyPerMinute(), "requests that search or store");
    }

    private static Optional<ProblemException> take(Bucket bucket, int perMinute, String what) {
        ConsumptionProbe probe = bucket.tryConsumeAndReturnRemaining(1);
        if (probe.isConsumed()) {
            return Optional.empty();
        }
        return Optional.of(
                new ProblemException(429, "rate-limited", "one client may send " + perMinute + " " + what + " a minute")
                        .retryAfter(Duration.ofNanos(probe.getNanosToWaitForRefill())));
    }

    private static Bucket bucket(int perMinute) {
        return Bucket.builder()
                .addLimit(limit -> limit.capacity(perMinute).refillGreedy(perMinute, PERIOD))
                .build();
    }
}
