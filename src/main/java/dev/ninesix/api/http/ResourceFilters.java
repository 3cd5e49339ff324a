package dev.ninesix.api.http;

import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.container.ContainerRequestContext;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.core.ResteasyReactiveRequestContext;
import org.jboss.resteasy.reactive.server.mapping.RuntimeResource;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;

/** Joins the {@link FrontDoor} to Jakarta REST. Filters are made before settings are read, so these inject nothing. */
public final class ResourceFilters {
    @ServerRequestFilter(preMatching = true, nonBlocking = true)
    public void handOverBody(ContainerRequestContext request, RoutingContext context) {
        RequestBody.of(context).ifPresent(request::setEntityStream);
    }

    @ServerRequestFilter(nonBlocking = true)
    public void nameRoute(ResteasyReactiveContainerRequestContext request, RoutingContext context) {
        RuntimeResource target = ((ResteasyReactiveRequestContext) request.getServerRequestContext()).getTarget();
        String path = withoutEndSlash(target.getClassPath() == null ? "" : target.getClassPath().template)
                + withoutEndSlash(target.getPath().template);
        RequestMetrics.route(context, target.getHttpMethod() + " " + path);
    }

    private static String withoutEndSlash(String path) {
        return path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
    }
}
