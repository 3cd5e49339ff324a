package dev.ninesix.api.common;

import jakarta.inject.Provider;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.HttpHeaders;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/** Asks for the operator's key wherever a route declares it, before the body is read. */
public final class OperatorFilter {
    /** Filters are made before settings are read. */
    private final Provider<OperatorKey> key;

    OperatorFilter(Provider<OperatorKey> key) {
        this.key = key;
    }

    @ServerRequestFilter(priority = Priorities.USER + 2)
    public void check(ResourceInfo route, HttpHeaders headers) {
        SecurityRequirement required = route.getResourceMethod().getAnnotation(SecurityRequirement.class);
        if (required != null && required.name().equals(OperatorKey.SCHEME)) {
            key.get().check(headers.getHeaderString(OperatorKey.HEADER));
        }
    }
}
