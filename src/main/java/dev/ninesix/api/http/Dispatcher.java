package dev.ninesix.api.http;

import dev.ninesix.runtime.RequestThreads;
import io.smallrye.common.annotation.Blocking;
import io.vertx.core.impl.ContextInternal;
import io.vertx.core.net.impl.ConnectionBase;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Application;
import java.util.concurrent.Executor;
import org.jboss.resteasy.reactive.server.core.ResteasyReactiveRequestContext;
import org.jboss.resteasy.reactive.server.handlers.BlockingHandler;

/**
 * Chooses the thread on which a request is read, its resource runs and its response is written. No resource has a say,
 * so none can put work on the event loop, which every other client on it would wait for.
 */
@Singleton
final class Dispatcher {
    private final RequestThreads threads;

    Dispatcher(RequestThreads threads) {
        this.threads = threads;
    }

    /** Quarkus leaves a blocking resource on the thread that it is given, but would move any other to the event loop. */
    @Blocking
    public static class AllBlocking extends Application {}

    void dispatch(ResteasyReactiveRequestContext request, RoutingContext context) {
        Admission admission = Admission.of(context);
        if (admission.cost == Cost.TINY && admission.body.isPlain()) {
            stayOnEventLoop(request);
        } else if (admission.cost != Cost.FILE || !Exchange.of(context).isPaced()) {
            request.suspend();
            request.resume(new Turns(request, context, admission));
        }
        // A large import waits for its reader, so it goes on to a worker thread of its own.
    }

    private static void stayOnEventLoop(ResteasyReactiveRequestContext request) {
        if (request.getHandlers()[request.getPosition()] instanceof BlockingHandler) {
            request.setPosition(request.getPosition() + 1);
        }
    }

    /** A request's first turn reads it and calls its resource. It has another if the answer was not ready by then. */
    private final class Turns implements Executor {
        private final ResteasyReactiveRequestContext request;
        private final Admission admission;
        private final ConnectionBase socket;
        private final ContextInternal vertx = ContextInternal.current();
        private boolean begun;

        Turns(ResteasyReactiveRequestContext request, RoutingContext context, Admission admission) {
            this.request = request;
            this.admission = admission;
            socket = (ConnectionBase) context.request().connection();
        }

        @Override
        public void execute(Runnable turn) {
            if (begun) {
                threads.run(() -> vertx.dispatch(turn));
                return;
            }
            begun = true;
            // Quarkus cancels a search only if the client leaves after the first turn, so the news must wait until
            // then.
            socket.doPause();
            if (admission.body.isPlain()) {
                threads.run(() -> takeFirst(turn));
            } else {
                threads.unpack(() -> takeFirstOnTab(turn), refusal -> {
                    request.handleException(refusal, true);
                    threads.run(() -> takeFirst(turn));
                });
            }
        }

        private void takeFirstOnTab(Runnable turn) {
            long start = System.nanoTime();
            takeFirst(turn);
            admission.tab().oweForTime(admission.cost, System.nanoTime() - start);
        }

        private void takeFirst(Runnable turn) {
            vertx.dispatch(turn);
            socket.channel().eventLoop().execute(socket::doResume);
        }
    }
}
