package dev.ninesix.api.http;

import dev.ninesix.runtime.ProblemException;
import dev.ninesix.runtime.Settings;
import io.github.bucket4j.Bucket;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/**
 * What one client may still ask for. It has two buckets of tokens, so that a run of searches does not stop it from
 * checking a board. A request pays one token to get in. Work that turns out to be more is owed, and the client's next
 * requests wait until that is paid off.
 */
public final class ClientQuota {
    private static final Duration PERIOD = Duration.ofMinutes(1);

    private final boolean limited;
    private final int mostOwed;
    private final Tokens cheap;
    private final Tokens costly;

    /** A client may owe one whole batch, so that any batch that is let in alone can finish. */
    ClientQuota(Settings settings) {
        Settings.RateLimit rates = settings.rateLimit();
        limited = rates.enabled();
        mostOwed = settings.limits().batchPuzzles();
        cheap = new Tokens(rates.cheapPerMinute(), "requests", Duration.ofMillis(10));
        costly = new Tokens(
                rates.costlyPerMinute(), "searches, stored puzzles or other costly requests", Duration.ofSeconds(1));
    }

    /** For a cheap route that finds that it must search. Refuses with a 429. */
    public void payForSearch() {
        pay(Cost.COSTLY);
    }

    /** For the puzzles that a batch generates or a book prints. Refuses with a 429. */
    public void oweForItems(int count) {
        checkCredit();
        owe(count);
    }

    /** Refuses a batch's further work with a 429 once the client owes too much. */
    public void checkCredit() {
        if (costly.bucket.getAvailableTokens() <= -mostOwed) {
            throw costly.refusal();
        }
    }

    /** For the time that a thread spent on a batch. */
    public void oweForTime(long nanos) {
        oweForTime(Cost.BATCH, nanos);
    }

    void oweForTime(Cost cost, long nanos) {
        tokens(cost).oweForTime(nanos);
    }

    void owe(long costlyTokens) {
        costly.owe(costlyTokens);
    }

    void pay(Cost cost) {
        tokens(cost).pay();
    }

    private Tokens tokens(Cost cost) {
        return cost == Cost.CHEAP ? cheap : costly;
    }

    private final class Tokens {
        private final int perMinute;
        private final String what;
        private final long nanosEach;
        private final Bucket bucket;
        private final AtomicLong nanosWorked = new AtomicLong();

        Tokens(int perMinute, String what, Duration timeEach) {
            this.perMinute = perMinute;
            this.what = what;
            nanosEach = timeEach.toNanos();
            bucket = Bucket.builder()
                    .addLimit(limit -> limit.capacity(perMinute).refillGreedy(perMinute, PERIOD))
                    .build();
        }

        void pay() {
            if (limited && !bucket.tryConsume(1)) {
                throw refusal();
            }
        }

        void oweForTime(long nanos) {
            long before = nanosWorked.getAndAdd(nanos);
            owe((before + nanos) / nanosEach - before / nanosEach);
        }

        void owe(long count) {
            if (limited && count > 0) {
                bucket.consumeIgnoringRateLimits(count);
            }
        }

        ProblemException refusal() {
            return new ProblemException(
                            429, "rate-limited", "one client may have " + perMinute + " " + what + " a minute")
                    .retryAfter(
                            Duration.ofNanos(bucket.estimateAbilityToConsume(1).getNanosToWaitForRefill()));
        }
    }
}
