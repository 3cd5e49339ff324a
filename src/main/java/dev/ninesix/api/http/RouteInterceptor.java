package dev.ninesix.api.http;

import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Context;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.Priority;
import jakarta.interceptor.AroundInvoke;
import jakarta.interceptor.Interceptor;
import jakarta.interceptor.InvocationContext;

/** Tells a request's admission when its resource waits for something else, and cancels the answer when the client leaves. */
@Interceptor
@RouteCost(Cost.CHEAP)
@Priority(Interceptor.Priority.APPLICATION)
final class RouteInterceptor {
    private final RoutingContext http;

    RouteInterceptor(RoutingContext http) {
        this.http = http;
    }

    @AroundInvoke
    Object call(InvocationContext resource) throws Exception {
        if (Context.isOnEventLoopThread()) {
            return resource.proceed();
        }
        Admission admission = Admission.of(http);
        admission.checkConnected();
        Object result = resource.proceed();
        if (result instanceof Uni<?> || result instanceof Multi<?>) {
            admission.workDone.complete(true);
        }
        // Quarkus cancels an answer only if the client leaves after this worker thread has subscribed to it.
        return result instanceof Uni<?> answer
                ? Uni.combine().any().of(answer.map(Object.class::cast), departure(admission))
                : result;
    }

    private static Uni<Object> departure(Admission admission) {
        return Uni.createFrom().emitter(emitter -> {
            var unused = admission.ended.thenRun(() -> emitter.complete(null));
        });
    }
}
