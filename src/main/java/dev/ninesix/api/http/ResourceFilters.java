package dev.ninesix.api.http;

import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Provider;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.core.ResteasyReactiveRequestContext;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;

/** Joins the {@link FrontDoor} to Jakarta REST. */
public final class ResourceFilters {
    /** Filters are made before settings are read. */
    private final Provider<Dispatcher> dispatcher;

    ResourceFilters(Provider<Dispatcher> dispatcher) {
        this.dispatcher = dispatcher;
    }

    @ServerRequestFilter(nonBlocking = true)
    public void handOver(ResteasyReactiveContainerRequestContext request, RoutingContext context) {
        request.setEntityStream(Admission.of(context).body.stream());
        dispatcher.get().dispatch((ResteasyReactiveRequestContext) request.getServerRequestContext(), context);
    }
}
