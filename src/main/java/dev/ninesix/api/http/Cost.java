package dev.ninesix.api.http;

/** What a route can cost, which decides its body's limit and what the rate limit charges for it. */
public enum Cost {
    CHEAP,
    /** May search, or adds rows to the database. */
    COSTLY,
    /** Costly, and holds a place while it streams. */
    BATCH,
    /** Costly, and may bring a large body. */
    FILE,
    FILE_BATCH;

    boolean isBatch() {
        return this == BATCH || this == FILE_BATCH;
    }

    boolean bringsFile() {
        return this == FILE || this == FILE_BATCH;
    }
}
