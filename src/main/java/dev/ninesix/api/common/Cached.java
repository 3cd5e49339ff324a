package dev.ninesix.api.common;

import dev.ninesix.library.StoredPuzzle;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.core.HttpHeaders;
import java.nio.charset.StandardCharsets;
import java.util.function.Supplier;
import java.util.zip.CRC32;
import org.jboss.resteasy.reactive.RestResponse;

/** Responses that say how long they may be kept, and a 304 for a client that has one already. */
public final class Cached {
    /** For what changes only with a release, or by being deleted. */
    public static final String LASTING = "public, max-age=3600";

    public static final String NEVER = "no-store";

    private Cached() {}

    /** The tag names this content in letters, digits and hyphens. It is weak, since compression changes the bytes. */
    public static <T> RestResponse<T> of(String tag, String cacheControl, RoutingContext http, Supplier<T> body) {
        String quoted = '"' + tag + '"';
        boolean held = http.request().headers().getAll(HttpHeaders.IF_NONE_MATCH).stream()
                .anyMatch(tags -> tags.contains(quoted) || tags.strip().equals("*"));
        RestResponse.ResponseBuilder<T> response =
                held ? RestResponse.ResponseBuilder.notModified() : RestResponse.ResponseBuilder.ok(body.get());
        return response.header(HttpHeaders.ETAG, "W/" + quoted)
                .header(HttpHeaders.CACHE_CONTROL, cacheControl)
                .build();
    }

    public static <T> RestResponse<T> never(T body) {
        return RestResponse.ResponseBuilder.ok(body)
                .header(HttpHeaders.CACHE_CONTROL, NEVER)
                .build();
    }

    /** A challenge's solution is for one caller, and no shared cache may pass it on. */
    public static RestResponse<StoredPuzzleResponse> puzzle(
            StoredPuzzle stored, boolean withSolution, RoutingContext http) {
        Supplier<StoredPuzzleResponse> body = () -> StoredPuzzleResponse.of(stored, withSolution);
        if (withSolution && stored.challenge().isPresent()) {
            return never(body.get());
        }
        return of(tagOf(stored) + (withSolution ? "-solved" : ""), LASTING, http, body);
    }

    /** A stored puzzle never changes, except that an older one gains its minutes. */
    public static String tagOf(StoredPuzzle stored) {
        return stored.id() + (stored.minutes() == null ? "" : "-timed");
    }

    /** A tag that follows the content, for what a release may change. */
    public static String tagOf(String content) {
        CRC32 sum = new CRC32();
        sum.update(content.getBytes(StandardCharsets.UTF_8));
        return Integer.toHexString(content.length()) + "-" + Long.toHexString(sum.getValue());
    }
}
