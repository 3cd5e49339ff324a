package dev.ninesix.api.http;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import io.smallrye.mutiny.unchecked.Unchecked;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.core.MediaType;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;
import org.jspecify.annotations.Nullable;

/** A route on the event loop has its answer written there. The answer to a large request goes to a worker thread first. */
@ApplicationScoped
public class LargeAnswerFilter {
    private final ObjectMapper json;

    LargeAnswerFilter(ObjectMapper json) {
        this.json = json;
    }

    /** The lowest priority runs last, when the answer is whole. */
    @ServerResponseFilter(priority = 0)
    public @Nullable Uni<Void> encode(ContainerResponseContext response, RoutingContext http) {
        if (!Admission.of(http).leftEventLoop || !(response.getEntity() instanceof Record answer)) {
            return null;
        }
        return Uni.createFrom()
                .item(Unchecked.supplier(() -> json.writeValueAsBytes(answer)))
                .runSubscriptionOn(Infrastructure.getDefaultWorkerPool())
                .invoke(bytes ->
                        response.setEntity(bytes, response.getEntityAnnotations(), MediaType.APPLICATION_JSON_TYPE))
                .replaceWithVoid();
    }
}
