package dev.ninesix.runtime;

import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Keeps a window of items under way ahead of the one that is being read, and hands out their results in order. */
final class LookAhead<I, T> implements Iterator<CompletableFuture<T>> {
    private final Iterator<I> items;
    private final Function<I, Uni<T>> work;
    private final int size;
    private final Deque<CompletableFuture<T>> started = new ArrayDeque<>();
    private boolean stopped;

    LookAhead(Iterator<I> items, Function<I, Uni<T>> work, int size) {
        this.items = items;
        this.work = work;
        this.size = size;
    }

    Multi<T> results() {
        return Multi.createFrom()
                .<CompletableFuture<T>>iterable(() -> this)
                // Finding the next item may take a while, and it is the event loop that asks for it.
                .runSubscriptionOn(Infrastructure.getDefaultWorkerPool())
                .onItem()
                .transformToUniAndConcatenate(result -> Uni.createFrom()
                        .completionStage(result)
                        .onCancellation()
                        .invoke(() -> result.cancel(false)))
                // Stopping cancels the items under way a moment before it reaches the stream that waits for them.
                .onFailure(CancellationException.class)
                .recoverWithCompletion()
                .onTermination()
                .invoke(this::stop);
    }

    @Override
    public synchronized boolean hasNext() {
        while (!stopped && started.size() < size && items.hasNext()) {
            started.add(work.apply(items.next()).subscribeAsCompletionStage());
        }
        return !started.isEmpty();
    }

    @Override
    public synchronized CompletableFuture<T> next() {
        return started.remove();
    }

    private synchronized void stop() {
        stopped = true;
        started.forEach(result -> result.cancel(false));
    }
}
