package dev.ninesix.library;

import dev.ninesix.runtime.DatabaseFaults;
import io.quarkus.runtime.ShutdownEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.jboss.logging.Logger;

/** Work on the database that repeats in the background, until the service stops. */
@Singleton
final class Chores {
    private static final Logger LOG = Logger.getLogger(Chores.class);

    private final ScheduledExecutorService timer = Executors.newScheduledThreadPool(
            2, Thread.ofPlatform().name("chore-", 1).daemon().factory());

    /** The chore counts the puzzles that it deals with, and ends early when its thread is interrupted. */
    void repeat(String name, Duration pause, LongSupplier chore) {
        var unused = timer.scheduleWithFixedDelay(() -> run(name, chore), 0, pause.toSeconds(), TimeUnit.SECONDS);
    }

    void stop(@Observes ShutdownEvent event) {
        timer.shutdownNow();
    }

    private void run(String name, LongSupplier chore) {
        try {
            long puzzles = chore.getAsLong();
            if (puzzles > 0) {
                LOG.infof("%s: %d done", name, puzzles);
            }
        } catch (RuntimeException failure) {
            // A task that throws is never run again.
            if (!timer.isShutdown()) {
                LOG.warnf("%s failed, and will be tried again: %s", name, DatabaseFaults.describe(failure));
            }
        }
    }
}
