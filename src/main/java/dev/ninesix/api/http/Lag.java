package dev.ninesix.api.http;

/**
 * How far a client has fallen behind: the time that the service has waited for it, less the time that its bytes would
 * take at a fair pace. So a trickle lags almost as silence does. Written on one thread, and read on any.
 */
final class Lag {
    /** The largest body, sent within the time that it is allowed. */
    private static final long FAIR_BYTES_A_SECOND = 256 * 1024;

    private static final long NANOS_A_BYTE = 1_000_000_000 / FAIR_BYTES_A_SECOND;

    private volatile boolean waiting;
    private volatile long behindSince;
    private long owed;

    /** Zero while it is the service's turn. */
    long nanosAt(long now) {
        return waiting ? Math.max(0, now - behindSince) : 0;
    }

    void setWaiting(boolean forClient, long now) {
        if (forClient && !waiting) {
            behindSince = now - owed;
        } else if (!forClient && waiting) {
            owed = now - behindSince;
        }
        waiting = forClient;
    }

    /** Being early earns nothing, or the socket's buffers would pay for a long silence. */
    void moved(long bytes, long now) {
        owed = Math.max(0, (waiting ? now - behindSince : owed) - bytes * NANOS_A_BYTE);
        behindSince = now - owed;
    }

    void forgive(long now) {
        owed = 0;
        behindSince = now;
    }
}
