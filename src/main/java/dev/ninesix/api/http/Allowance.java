package dev.ninesix.api.http;

import java.time.Duration;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/**
 * A bounded amount that clients share: bytes, or places. When it runs short, room is made by cutting off those that keep
 * the service waiting, so a client that dawdles holds only what nobody else wants.
 */
final class Allowance {
    private final long capacity;
    private final long graceNanos;
    private final Set<Share> shares = new HashSet<>();
    private long held;

    /** A holder that lags by no more than the grace is not cut off for another's sake. */
    Allowance(long capacity, Duration grace) {
        this.capacity = capacity;
        this.graceNanos = grace.toNanos();
    }

    /** Both methods are called on any thread, and must not block. */
    interface Holder {
        long lagNanos(long now);

        void cutOff();
    }

    /** An empty share. */
    Share open(Holder holder) {
        return new Share(holder);
    }

    synchronized long held() {
        return held;
    }

    private Optional<Share> worstLaggard(Holder spared) {
        Share worst = null;
        long worstLag = graceNanos;
        long now = System.nanoTime();
        for (Share share : shares) {
            long lag = share.holder.lagNanos(now);
            if (lag > worstLag && !share.holder.equals(spared)) {
                worst = share;
                worstLag = lag;
            }
        }
        return Optional.ofNullable(worst);
    }

    /** What one holder has. Once closed it holds nothing for good, so a late caller cannot leak. */
    final class Share {
        private final Holder holder;
        private long amount;
        private boolean closed;

        private Share(Holder holder) {
            this.holder = holder;
        }

        /** For what is yet to be taken: holds this much in all, or stays as it was and gives false. */
        boolean tryHold(long total) {
            synchronized (Allowance.this) {
                while (!closed && held - amount + total > capacity) {
                    Optional<Share> laggard = worstLaggard(holder);
                    if (laggard.isEmpty()) {
                        return false;
                    }
                    laggard.get().evict();
                }
                resize(total);
                return !closed;
            }
        }

        /** For what is there already. With no laggard left, the largest holder makes room, and may be this one. */
        void hold(long total) {
            synchronized (Allowance.this) {
                resize(total);
                while (held > capacity) {
                    worstLaggard(holder)
                            .or(() -> shares.stream().max(Comparator.comparingLong(share -> share.amount)))
                            .orElseThrow()
                            .evict();
                }
            }
        }

        void close() {
            synchronized (Allowance.this) {
                resize(0);
                closed = true;
            }
        }

        private void evict() {
            close();
            holder.cutOff();
        }

        private void resize(long total) {
            if (closed) {
                return;
            }
            held += total - amount;
            amount = total;
            if (total == 0) {
                shares.remove(this);
            } else {
                shares.add(this);
            }
        }
    }
}
