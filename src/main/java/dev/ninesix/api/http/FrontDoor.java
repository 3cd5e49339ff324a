package dev.ninesix.api.http;

import dev.ninesix.runtime.ProblemException;
import dev.ninesix.runtime.Settings;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Optional;

/** The steps that every request passes, in order, before a resource sees it. */
@Singleton
final class FrontDoor {
    /** Quarkus handles CORS at -300. Refusals come after it, so that a browser may read them. */
    private static final int BEFORE_CORS = -400;

    private static final int AFTER_CORS = -250;

    private final ProblemResponses problems;
    private final RequestMetrics metrics;
    private final Allowances allowances;
    private final RateLimiter rateLimiter;
    private final RequestBody.Limit ordinary;
    private final RequestBody.Limit bulk;

    FrontDoor(Settings settings, ProblemResponses problems, RequestMetrics metrics, Allowances allowances) {
        this.problems = problems;
        this.metrics = metrics;
        this.allowances = allowances;
        rateLimiter = new RateLimiter(settings);
        Settings.Limits limits = settings.limits();
        ordinary = new RequestBody.Limit(
                Math.toIntExact(limits.body().asLongValue()), allowances.bodies, limits.bodyTimeout());
        bulk = new RequestBody.Limit(
                Math.toIntExact(limits.bulkBody().asLongValue()), allowances.bulkBodies, limits.bodyTimeout());
    }

    void install(@Observes Router router) {
        router.route().order(BEFORE_CORS).handler(this::greet).failureHandler(problems::sendFailure);
        router.route().order(AFTER_CORS).handler(this::admit);
        router.route("/").method(HttpMethod.GET).method(HttpMethod.HEAD).handler(FrontDoor::redirectToDocumentation);
    }

    private void greet(RoutingContext context) {
        RequestIds.assign(context);
        metrics.start(context, Exchange.begin(context, allowances));
        context.response()
                .putHeader("X-Content-Type-Options", "nosniff")
                .putHeader(HttpHeaders.VARY, "Accept-Encoding, Origin");
        context.next();
    }

    private void admit(RoutingContext context) {
        Tab tab = rateLimiter.tabOf(context.request());
        Cost cost;
        try {
            cost = charge(context, tab);
        } catch (ProblemException refusal) {
            new RequestBody(context, ordinary, problems).turnAway(refusal);
            return;
        }
        RequestBody body = new RequestBody(context, cost.bringsFile() ? bulk : ordinary, problems);
        body.gather(() -> letIn(context, new Admission(Exchange.of(context), cost, body, tab)));
    }

    /** The cost of the request's route, which has been paid. A request with no route pays as a cheap one. */
    private static Cost charge(RoutingContext context, Tab tab) {
        if (context.normalizedPath().startsWith("/q/") && !isMetricsFromOutside(context)) {
            return Cost.FREE;
        }
        String method = context.request().method().name();
        Routes.Address address = Routes.at(context.normalizedPath());
        Optional<Routes.Route> route = address.route(method);
        route.ifPresent(found -> RequestMetrics.route(context, found));
        Cost cost = route.map(Routes.Route::cost).orElse(Cost.CHEAP);
        tab.pay(cost);
        if (address.routes().isEmpty()) {
            throw Problems.noSuchRoute();
        }
        if (route.isEmpty()) {
            context.response().putHeader(HttpHeaders.ALLOW, address.methods());
            if (!method.equals("OPTIONS")) {
                throw new ProblemException(405, "method-not-allowed", "this route takes only " + address.methods());
            }
        }
        return cost;
    }

    private void letIn(RoutingContext context, Admission admission) {
        if (admission.cost != Cost.FREE && context.request().method().equals(HttpMethod.OPTIONS)) {
            context.response().end();
            return;
        }
        // A file costs as much as the ordinary bodies that it would fill.
        int furtherBodies = Math.max(0, admission.body.size() - 1) / ordinary.maxBytes();
        if (admission.cost.isBatch()) {
            Exchange.of(context).takePlace(allowances.batches, "batches");
        } else if (furtherBodies > 0) {
            Exchange.of(context).takePlace(allowances.imports, "large imports");
        }
        admission.tab().owe(furtherBodies);
        admission.attachTo(context);
        context.next();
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
