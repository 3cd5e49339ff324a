package dev.ninesix.api.http;

import dev.ninesix.runtime.ProblemException;
import dev.ninesix.runtime.Settings;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;

/** The steps that every request passes, in order, before a resource sees it. */
@Singleton
final class FrontDoor {
    /** Quarkus handles CORS at -300. Refusals come after it, so that a browser may read them. */
    private static final int BEFORE_CORS = -400;

    private static final int AFTER_CORS = -250;

    private final ProblemResponses problems;
    private final RequestMetrics metrics;
    private final RateLimiter rateLimiter;
    private final BodyLimit ordinary;
    private final BodyLimit bulk;
    private final Duration bodyTimeout;

    FrontDoor(Settings settings, ProblemResponses problems, RequestMetrics metrics) {
        this.problems = problems;
        this.metrics = metrics;
        Settings.Limits limits = settings.limits();
        rateLimiter = new RateLimiter(settings.rateLimit());
        ordinary = new BodyLimit(limits.body(), limits.bodiesHeld());
        bulk = new BodyLimit(limits.bulkBody(), limits.bulkBodiesHeld());
        bodyTimeout = limits.bodyTimeout();
    }

    void install(@Observes Router router) {
        router.route().order(BEFORE_CORS).handler(this::greet).failureHandler(problems::sendFailure);
        router.route().order(AFTER_CORS).handler(this::admit);
        router.route("/").method(HttpMethod.GET).method(HttpMethod.HEAD).handler(FrontDoor::redirectToDocumentation);
    }

    private void greet(RoutingContext context) {
        RequestIds.assign(context);
        metrics.start(context);
        context.response()
                .putHeader("X-Content-Type-Options", "nosniff")
                .putHeader(HttpHeaders.VARY, "Accept-Encoding, Origin");
        context.next();
    }

    private void admit(RoutingContext context) {
        if (isMetricsFromOutside(context)) {
            context.fail(404);
            return;
        }
        Cost cost = Cost.of(context.request().method(), context.normalizedPath());
        Optional<ProblemException> tooMany = rateLimiter.count(context.request(), cost);
        if (tooMany.isPresent()) {
            problems.send(context, tooMany.get());
        } else {
            RequestBody.gather(context, cost == Cost.BULK ? bulk : ordinary, bodyTimeout, problems);
        }
    }

    /** Prometheus asks each replica directly, so a request that came through a proxy is not from it. */
    private static boolean isMetricsFromOutside(RoutingContext context) {
        return context.normalizedPath().startsWith("/q/metrics")
                && (context.request().headers().contains("X-Forwarded-For")
                        || context.request().headers().contains("Forwarded"));
    }

    private static void redirectToDocumentation(RoutingContext context) {
        context.response()
                .setStatusCode(302)
                .putHeader(HttpHeaders.LOCATION, "/q/swagger-ui")
                .end();
    }
}
