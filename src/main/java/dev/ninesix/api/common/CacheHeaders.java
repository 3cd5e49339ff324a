package dev.ninesix.api.common;

import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.core.EntityTag;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.zip.CRC32;
import org.jboss.resteasy.reactive.RestResponse;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;

/** Says how long a response may be kept, and answers 304 to a client that has it already. One that does not say is never kept. */
public final class CacheHeaders {
    /** For what changes only with a release, or by being deleted. */
    public static final String LASTING = "public, max-age=3600";

    public static final String NEVER = "no-store";

    CacheHeaders() {}

    /** The tag follows the body's text, which is the same on every replica. It is weak, since compression changes the bytes. */
    public static <T> RestResponse<T> of(String cacheControl, T body) {
        RestResponse.ResponseBuilder<T> response =
                RestResponse.ResponseBuilder.ok(body).header(HttpHeaders.CACHE_CONTROL, cacheControl);
        return cacheControl.equals(NEVER)
                ? response.build()
                : response.tag(tagOf(body.toString())).build();
    }

    public static <T> RestResponse<T> lasting(T body) {
        return of(LASTING, body);
    }

    /** A response that is a file keeps its type whatever the request accepts. */
    public static <T> RestResponse.ResponseBuilder<T> file(String cacheControl, T content, String mediaType) {
        return RestResponse.ResponseBuilder.fromResponse(of(cacheControl, content))
                .header(HttpHeaders.CONTENT_TYPE, mediaType);
    }

    @ServerResponseFilter
    void complete(ContainerRequestContext request, ContainerResponseContext response) {
        response.getHeaders().putIfAbsent(HttpHeaders.CACHE_CONTROL, List.of(NEVER));
        if (response.getHeaders().getFirst(HttpHeaders.ETAG) instanceof EntityTag tag && tag.isWeak()) {
            Response.ResponseBuilder unmet = request.getRequest().evaluatePreconditions(tag);
            if (unmet != null && unmet.build().getStatus() == Response.Status.NOT_MODIFIED.getStatusCode()) {
                response.setStatusInfo(Response.Status.NOT_MODIFIED);
                response.setEntity(null);
            }
        }
    }

    private static EntityTag tagOf(String content) {
        CRC32 sum = new CRC32();
        sum.update(content.getBytes(StandardCharsets.UTF_8));
        return new EntityTag(Integer.toHexString(content.length()) + "-" + Long.toHexString(sum.getValue()), true);
    }
}
