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
        return answer(body, () -> Uni.createFrom().item(reading.get()));
    }

    /** Starts to answer at once for a small body, and on a worker thread for a large one. */
    static <T> Uni<T> answer(byte[] body, Supplier<Uni<T>> answering) {
        return body.length <= QUICK_BYTES
                ? answering.get()
                : Uni.createFrom().<T>deferred(answering::get).runSubscriptionOn(Infrastructure.getDefaultWorkerPool());
    }
}
