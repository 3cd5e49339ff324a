package dev.ninesix.api;

import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import java.util.function.Supplier;

/** Keeps slow reading off the event loop, which every other request on it would wait for. */
public final class Bodies {
    /** Far more than an ordinary puzzle takes, and read in well under a millisecond. */
    private static final int QUICK_BYTES = 8 * 1024;

    private Bodies() {}

    /** A large body is read on a worker thread, and whatever is chained to the result goes on there. */
    public static <T> Uni<T> read(byte[] body, Supplier<T> reading) {
        Uni<T> request = Uni.createFrom().item(reading);
        return body.length <= QUICK_BYTES ? request : request.runSubscriptionOn(Infrastructure.getDefaultWorkerPool());
    }
}
