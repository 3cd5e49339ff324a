package dev.ninesix.api.http;

/** What a route can cost, which decides its body's limit, its thread and what the rate limit charges for it. */
public enum Cost {
    /** Probes, metrics and documentation. */
    FREE,
    /** Cheap, and with a plain body so little work that it is done on the event loop. */
    TINY,
    CHEAP,
    /** May search, or adds rows to the database. */
    COSTLY,
    /** Costly, and holds a place while it streams. */
    BATCH,
    /** Costly, and may bring a large body. */
    FILE,
    FILE_BATCH;

    boolean isCheap() {
        return this == TINY || this == CHEAP;
    }

    boolean isBatch() {
        return this == BATCH || this == FILE_BATCH;
    }

    boolean bringsFile() {
        return this == FILE || this == FILE_BATCH;
    }
}
