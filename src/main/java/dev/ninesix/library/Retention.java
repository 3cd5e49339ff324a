package dev.ninesix.library;

import dev.ninesix.runtime.Settings;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;

/** Deletes generated puzzles that are older than the operator's period, if one is set. Every replica may sweep at once. */
@Singleton
final class Retention {

    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(10);
    private static final Duration SHORTEST_PAUSE = Duration.ofSeconds(1);

    /** Small transactions hold few locks, and end well within the statement timeout. */
    private static final int ROWS_AT_ONCE = 500;

    private final Library library;
    private final Clock clock;

    Retention(Library library, Clock clock) {
        this.library = library;
        this.clock = clock;
    }

    void start(@Observes StartupEvent event, Settings settings, Chores chores) {
        settings.library().retention().ifPresent(period -> {
            if (!period.isPositive()) {
                throw new IllegalArgumentException(
                        "ninesix.library.retention must be above zero; leave it unset to keep puzzles for good");
            }
            long pause = Math.clamp(period.toSeconds(), SHORTEST_PAUSE.toSeconds(), LONGEST_PAUSE.toSeconds());
            chores.repeat(
                    "Deleting generated puzzles older than " + period, Duration.ofSeconds(pause), () -> sweep(period));
        });
    }

    /** Counts the puzzles that it deletes. */
    long sweep(Duration period) {
        Instant cutoff = clock.instant().minus(period);
        long total = 0;
        int deleted;
        do {
            deleted = library.forget(cutoff, ROWS_AT_ONCE);
            total += deleted;
        } while (deleted == ROWS_AT_ONCE && !Thread.currentThread().isInterrupted());
        return total;
    }
}
