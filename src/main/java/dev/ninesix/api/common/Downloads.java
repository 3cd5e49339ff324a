package dev.ninesix.api.common;

import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.core.HttpHeaders;
import org.jboss.resteasy.reactive.RestResponse;

/** Responses that are a file. Each has one type, which it keeps whatever the request accepts. */
public final class Downloads {
    public static final String TAG = "Files";

    private Downloads() {}

    /** Its tag follows the content, since a release may draw or write a puzzle differently. */
    public static RestResponse.ResponseBuilder<String> lasting(String content, String mediaType, RoutingContext http) {
        return typed(Cached.of(Cached.tagOf(content), Cached.LASTING, http, () -> content), mediaType);
    }

    public static <T> RestResponse.ResponseBuilder<T> uncached(T content, String mediaType) {
        return typed(Cached.never(content), mediaType);
    }

    private static <T> RestResponse.ResponseBuilder<T> typed(RestResponse<T> response, String mediaType) {
        return RestResponse.ResponseBuilder.fromResponse(response).header(HttpHeaders.CONTENT_TYPE, mediaType);
    }
}
