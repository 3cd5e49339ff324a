package dev.ninesix.challenge;

import dev.ninesix.model.Slugged;
import jakarta.persistence.Embeddable;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The clock of an attempt that its player can pause. Ranks never use it. Replicas' clocks may differ, so no span that it
 * measures is taken to be negative.
 *
 * @param pausedAt when the present pause began
 * @param pausedMillis the length of the pauses that are over
 * @param elapsedMillis from the start to the solved board, pauses and all
 */
@Embeddable
public record Stopwatch(
        Instant startedAt,
        @Nullable Instant pausedAt,
        long pausedMillis,
        @Nullable Long elapsedMillis) {
    public AttemptStatus status() {
        if (elapsedMillis != null) {
            return AttemptStatus.SOLVED;
        }
        return pausedAt == null ? AttemptStatus.PLAYING : AttemptStatus.PAUSED;
    }

    public long activeMillis(Instant now) {
        long run = millisBetween(startedAt, pausedAt == null ? now : pausedAt);
        if (elapsedMillis != null) {
            run = pausedAt == null ? elapsedMillis : Math.min(run, elapsedMillis);
        }
        return Math.max(0, run - pausedMillis);
    }

    Stopwatch paused(Instant now) {
        return status() == AttemptStatus.PLAYING ? new Stopwatch(startedAt, now, pausedMillis, null) : this;
    }

    Stopwatch resumed(Instant now) {
        return pausedAt == null || elapsedMillis != null
                ? this
                : new Stopwatch(startedAt, null, pausedMillis + millisBetween(pausedAt, now), null);
    }

    /** As if it were solved now. */
    Stopwatch stopped(Instant now) {
        return new Stopwatch(startedAt, pausedAt, pausedMillis, millisSinceStart(now));
    }

    /** As if it had been solved at that time after so much play. The rest of the time since its start counts as paused. */
    Stopwatch stoppedAfter(long activeMillis, Instant finishedAt) {
        long elapsed = Math.max(activeMillis, millisSinceStart(finishedAt));
        return new Stopwatch(finishedAt.minusMillis(elapsed), null, elapsed - activeMillis, elapsed);
    }

    long millisSinceStart(Instant now) {
        return millisBetween(startedAt, now);
    }

    private static long millisBetween(Instant from, Instant to) {
        return Math.max(0, Duration.between(from, to).toMillis());
    }

    /** Where an attempt stands. The database's function {@code attempt_status} gives the same slugs. */
    public enum AttemptStatus implements Slugged {
        PLAYING,
        PAUSED,
        SOLVED;
    }
}
