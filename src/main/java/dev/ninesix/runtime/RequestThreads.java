package dev.ninesix.runtime;

import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.function.Consumer;

/**
 * Where requests are read and responses written. A body that is large or packed swells many times while it is read, so
 * those take turns on threads of their own: few swell at once, and no ordinary request waits behind them.
 */
@Startup
@Singleton
public final class RequestThreads {
    private static final int UNPACK_QUEUE = 1024;

    private final Lane ordinary;
    private final Lane unpacking;

    RequestThreads(Settings settings, MeterRegistry metrics) {
        int threads = settings.search().threads().orElse(Runtime.getRuntime().availableProcessors());
        Duration wait = settings.search().queueTimeout();
        // The number of connections already bounds this queue.
        ordinary = new Lane("request", threads, Integer.MAX_VALUE, wait, RequestThreads::busy, metrics);
        // Unpacking makes garbage faster than anything else, and every request waits while that is collected.
        unpacking = new Lane("unpack", Math.max(1, threads / 2), UNPACK_QUEUE, wait, RequestThreads::busy, metrics);
    }

    /** Never refused. The task must be short, and must not wait for anything. */
    public void run(Runnable task) {
        ordinary.execute(task);
    }

    /** Either runs the task or, when too many are waiting, hands over a 503. */
    public void unpack(Runnable task, Consumer<Throwable> refused) {
        unpacking
                .submit(abandoned -> {
                    task.run();
                    return true;
                })
                .subscribe()
                .with(done -> {}, refused);
    }

    private static ProblemException busy() {
        return ProblemException.overloaded("too many large requests are waiting; try again shortly");
    }

    @PreDestroy
    void close() {
        ordinary.close();
        unpacking.close();
    }
}
