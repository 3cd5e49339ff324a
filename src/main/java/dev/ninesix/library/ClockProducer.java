package dev.ninesix.library;

import io.quarkus.arc.DefaultBean;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Produces;
import java.time.Clock;

/** The one source of the time, which a test can replace. */
final class ClockProducer {
    ClockProducer() {}

    @Produces
    @DefaultBean
    @ApplicationScoped
    static Clock utc() {
        return Clock.systemUTC();
    }
}
