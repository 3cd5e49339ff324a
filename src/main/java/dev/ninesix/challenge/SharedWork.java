package dev.ninesix.challenge;

import io.smallrye.mutiny.Uni;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Lets everyone who wants the same result wait for one computation, which is cancelled when the last of them leaves. */
final class SharedWork<T> {
    private final Map<String, RunningWork<T>> running = new HashMap<>();

    /** The work starts only if none of this name is running. */
    Uni<T> join(String name, Uni<T> work) {
        return Uni.createFrom().deferred(() -> {
            RunningWork<T> joined = enter(name, work);
            // A waiter who leaves cancels only their own copy of the result.
            return Uni.createFrom()
                    .completionStage(joined.result.copy())
                    .onTermination()
                    .invoke(() -> leave(name, joined));
        });
    }

    private synchronized RunningWork<T> enter(String name, Uni<T> work) {
        RunningWork<T> joined = running.computeIfAbsent(name, absent -> new RunningWork<>(work));
        joined.waiters++;
        return joined;
    }

    private synchronized void leave(String name, RunningWork<T> joined) {
        if (--joined.waiters == 0) {
            running.remove(name);
            joined.result.cancel(false);
        }
    }

    private static final class RunningWork<T> {
        private final CompletableFuture<T> result;
        private int waiters;

        RunningWork(Uni<T> work) {
            result = work.subscribeAsCompletionStage();
        }
    }
}
