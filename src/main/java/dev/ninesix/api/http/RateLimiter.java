package dev.ninesix.api.http;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.ninesix.runtime.Settings;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import java.util.List;

/** Keeps a {@link ClientQuota} for each client. */
@Singleton
final class RateLimiter {
    private static final int MAX_CLIENTS = 20_000;

    private final Settings settings;
    private final ClientAddresses addresses;
    private final Cache<String, ClientQuota> clients =
            Caffeine.newBuilder().maximumSize(MAX_CLIENTS).build();

    /** While the limit is off, all clients share this one, which charges nothing. */
    private final ClientQuota shared;

    RateLimiter(Settings settings) {
        this.settings = settings;
        addresses = new ClientAddresses(settings.rateLimit().trustedProxies().orElse(List.of()));
        shared = new ClientQuota(settings);
    }

    ClientQuota quotaOf(HttpServerRequest request) {
        if (!settings.rateLimit().enabled()) {
            return shared;
        }
        String client = addresses.identify(
                request.remoteAddress().hostAddress(), request.headers().getAll("X-Forwarded-For"));
        return clients.get(client, unseen -> new ClientQuota(settings));
    }
}
