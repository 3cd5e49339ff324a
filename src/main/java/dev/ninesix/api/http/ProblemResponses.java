package dev.ninesix.api.http;

import dev.ninesix.runtime.Problem;
import io.micrometer.core.instrument.MeterRegistry;
import io.vertx.core.json.Json;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.WebApplicationException;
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
        Problem problem = ProblemMapper.of(failure);
        Response.ResponseBuilder response = Response.status(problem.status()).entity(document(problem));
        headers(problem).forEach(response::header);
        return response.build();
    }

    /** Takes the place of development mode's own page for unknown routes. */
    @ServerExceptionMapper
    public Response mapNotFound(NotFoundException failure) {
        return map(failure);
    }

    /** For failures of the router itself, such as a missing Host header. */
    void sendFailure(RoutingContext context) {
        if (context.response().headWritten()) {
            context.next();
            return;
        }
        int status = context.statusCode();
        Problem problem = ProblemMapper.of(
                status >= 400 && status < 500 ? new WebApplicationException(status) : context.failure());
        headers(problem).forEach(context.response()::putHeader);
        context.response().setStatusCode(problem.status()).end(document(problem));
    }

    private String document(Problem problem) {
        metrics.counter("ninesix.problems", "code", problem.code()).increment();
        return Json.encode(problem);
    }

    private static Map<String, String> headers(Problem problem) {
        Map<String, String> headers = new LinkedHashMap<>();
        headers.put(HttpHeaders.CONTENT_TYPE, Problem.MEDIA_TYPE);
        headers.put(HttpHeaders.CACHE_CONTROL, "no-store");
        headers.put(HttpHeaders.CONTENT_LANGUAGE, "en");
        if (problem.retryAfter() != null) {
            long seconds = Math.max(1, Math.ceilDiv(problem.retryAfter().toMillis(), 1000));
            headers.put(HttpHeaders.RETRY_AFTER, Long.toString(seconds));
        }
        if (problem.status() == 401) {
            boolean badToken = problem.code().equals("invalid-token");
            headers.put(HttpHeaders.WWW_AUTHENTICATE, badToken ? "Bearer error=\"invalid_token\"" : "Bearer");
        }
        return headers;
    }
}
