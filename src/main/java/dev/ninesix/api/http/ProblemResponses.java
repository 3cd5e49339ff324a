package dev.ninesix.api.http;

import dev.ninesix.runtime.ProblemException;
import io.micrometer.core.instrument.MeterRegistry;
import io.vertx.core.json.Json;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Writes problem documents, both for resources and for the filters that run before any resource is chosen. */
@Singleton
public final class ProblemResponses {
    private final MeterRegistry metrics;

    ProblemResponses(MeterRegistry metrics) {
        this.metrics = metrics;
    }

    @ServerExceptionMapper
    public Response map(Throwable failure) {
        ProblemException refusal = Problems.refusal(failure);
        Response.ResponseBuilder response = Response.status(refusal.status()).entity(document(refusal));
        headers(refusal).forEach(response::header);
        return response.build();
    }

    /** Takes the place of development mode's own page for unknown routes. */
    @ServerExceptionMapper
    public Response mapNotFound(NotFoundException failure) {
        return map(failure);
    }

    void send(RoutingContext context, ProblemException refusal) {
        headers(refusal).forEach(context.response()::putHeader);
        context.response().setStatusCode(refusal.status()).end(document(refusal));
    }

    /** For failures of the router itself, such as a missing Host header. */
    void sendFailure(RoutingContext context) {
        if (context.response().headWritten()) {
            context.next();
            return;
        }
        ProblemException refusal = Problems.ofStatus(context.statusCode());
        send(context, refusal != null ? refusal : Problems.refusal(context.failure()));
    }

    private String document(ProblemException refusal) {
        metrics.counter("ninesix.problems", "code", refusal.code()).increment();
        return Json.encode(Problem.of(refusal));
    }

    private static Map<String, String> headers(ProblemException refusal) {
        Map<String, String> headers = new LinkedHashMap<>();
        headers.put(HttpHeaders.CONTENT_TYPE, Problem.MEDIA_TYPE);
        headers.put(HttpHeaders.CACHE_CONTROL, "no-store");
        refusal.retryAfter()
                .map(wait -> Math.max(1, Math.ceilDiv(wait.toMillis(), 1000)))
                .ifPresent(seconds -> headers.put(HttpHeaders.RETRY_AFTER, seconds.toString()));
        if (refusal.status() == 401) {
            headers.put(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
        }
        return headers;
    }
}
