package dev.ninesix.api.http;

import dev.ninesix.runtime.Settings;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.time.Duration;

/** Everything that clients can make the service hold. */
@Singleton
final class Allowances {
    /** Longer than a lost packet or a pause for garbage collection. */
    private static final Duration GRACE = Duration.ofSeconds(2);

    final Allowance connections;

    /** Requests that are not yet answered, but for their bodies, and responses that are not yet read. */
    final Allowance buffers;

    final Allowance bodies;
    final Allowance bulkBodies;

    /** Places for responses that are made no faster than they are read. */
    final Allowance batches;

    final Allowance imports;
    final Counter cutOff;

    private final MeterRegistry metrics;

    Allowances(Settings settings, MeterRegistry metrics) {
        this.metrics = metrics;
        Settings.Limits limits = settings.limits();
        connections = watched("connections", limits.connections(), Duration.ZERO);
        buffers = watched("buffers", limits.buffers().asLongValue(), GRACE);
        bodies = watched("bodies", limits.body().asLongValue() * limits.bodiesHeld(), GRACE);
        bulkBodies = watched("bulk-bodies", limits.bulkBody().asLongValue() * limits.bulkBodiesHeld(), GRACE);
        batches = watched("batches", settings.search().batches(), GRACE);
        imports = watched("imports", settings.search().batches(), GRACE);
        cutOff = Counter.builder("ninesix.connections.cut")
                .description("Connections that were closed to make room for others")
                .register(metrics);
    }

    private Allowance watched(String name, long capacity, Duration grace) {
        Allowance allowance = new Allowance(capacity, grace);
        Gauge.builder("ninesix.allowance.held", allowance, Allowance::held)
                .description("The bytes or the places that clients hold")
                .tag("allowance", name)
                .register(metrics);
        return allowance;
    }
}
