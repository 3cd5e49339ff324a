package dev.ninesix.library;

import dev.ninesix.runtime.DatabaseFaults;
import dev.ninesix.runtime.Settings;
import io.quarkus.runtime.Startup;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jboss.logging.Logger;

/** Deletes generated puzzles that are older than the operator's period, if one is set. Every replica may run it at once. */
@Startup
@Singleton
class RetentionJob {
    private static final Logger LOG = Logger.getLogger(RetentionJob.class);

    /** Small transactions hold few locks, and end well within the statement timeout. */
    private static final int ROWS_AT_ONCE = 500;

    /** An attempt that has not been saved for this long, nor within the retention period, counts as given up. */
    private static final Duration LONGEST_IDLE = Duration.ofDays(90);

    private final PuzzleRepository puzzles;
    private final Clock clock;
    private final Optional<Duration> period;

    RetentionJob(PuzzleRepository puzzles, Clock clock, Settings settings) {
        this.puzzles = puzzles;
        this.clock = clock;
        period = settings.library().retention();
        if (period.isPresent() && !period.get().isPositive()) {
            throw new IllegalArgumentException(
                    "ninesix.library.retention must be above zero; leave it unset to keep puzzles for good");
        }
    }

    @Scheduled(every = "1m", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void run() {
        try {
            period.map(this::deleteOlderThan)
                    .filter(deleted -> deleted > 0)
                    .ifPresent(deleted -> LOG.infof("Deleted %d expired puzzles", deleted));
        } catch (RuntimeException failure) {
            LOG.warnf("Deleting expired puzzles failed, and will be tried again: %s", DatabaseFaults.describe(failure));
        }
    }

    long deleteOlderThan(Duration age) {
        Instant cutoff = clock.instant().minus(age);
        Instant idleSince = clock.instant().minus(Collections.max(List.of(age, LONGEST_IDLE)));
        long total = 0;
        int deleted;
        do {
            deleted = puzzles.deleteGeneratedBefore(cutoff, idleSince, ROWS_AT_ONCE);
            total += deleted;
        } while (deleted == ROWS_AT_ONCE && !Thread.currentThread().isInterrupted());
        return total;
    }
}
