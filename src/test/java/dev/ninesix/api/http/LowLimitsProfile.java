package dev.ninesix.api.http;

import io.quarkus.test.junit.QuarkusTestProfile;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** A service whose every limit is within a test's reach. */
public final class LowLimitsProfile implements QuarkusTestProfile {
    static final int COSTLY_A_MINUTE = 4;
    static final int BATCH_PUZZLES = 20;

    /** Each of its parts means something to configuration. */
    static final String KEY = "a$$b${quarkus.http.port}c\\$d${";

    private static final AtomicInteger CLIENTS = new AtomicInteger();

    static String newAddress() {
        return "2001:db8:%x::1".formatted(CLIENTS.incrementAndGet());
    }

    @Override
    public Map<String, String> getConfigOverrides() {
        return Map.ofEntries(
                Map.entry("ninesix.limits.connections", "128"),
                Map.entry("ninesix.limits.buffers", "2M"),
                Map.entry("ninesix.limits.bodies-held", "1"),
                Map.entry("ninesix.limits.bulk-body", "2M"),
                Map.entry("ninesix.limits.batch-puzzles", "" + BATCH_PUZZLES),
                Map.entry("ninesix.search.batches", "2"),
                Map.entry("ninesix.rate-limit.enabled", "true"),
                Map.entry("ninesix.rate-limit.costly-per-minute", "" + COSTLY_A_MINUTE),
                Map.entry("ninesix.rate-limit.trusted-proxies", "127.0.0.1,::1"),
                Map.entry("ninesix.library.operator-lists-only", "true"),
                Map.entry("%test.ninesix.operator.key", KEY));
    }
}
