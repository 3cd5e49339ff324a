package dev.ninesix.api.http;

import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;

/**
 * Lets few resources run at once. Quarkus would start 200 worker threads, which would leave the event loops no share of the
 * processors. The number of connections bounds the queue, and no thread waits in it.
 */
final class WorkerPermits {
    private final Semaphore free = new Semaphore(Runtime.getRuntime().availableProcessors() + 1);
    private final Queue<Runnable> waiting = new ConcurrentLinkedQueue<>();

    void acquire(Runnable start) {
        waiting.add(start);
        startWaiting();
    }

    void release() {
        free.release();
        startWaiting();
    }

    private void startWaiting() {
        while (!waiting.isEmpty() && free.tryAcquire()) {
            Objects.<Runnable>requireNonNullElse(waiting.poll(), free::release).run();
        }
    }
}
