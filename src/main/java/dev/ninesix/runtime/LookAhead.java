package dev.ninesix.runtime;

import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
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
                .onItem()
                .transformToUniAndConcatenate(result -> Uni.createFrom()
                        .completionStage(result)
                        .onCancellation()
                        .invoke(() -> result.cancel(false)))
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
