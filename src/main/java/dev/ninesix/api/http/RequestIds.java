package dev.ninesix.api.http;

import io.vertx.ext.web.RoutingContext;
import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jboss.logging.MDC;

/** Gives each request an id, which its response and its log lines carry. A caller's own is kept if it is plain. */
final class RequestIds {
    private static final String HEADER = "X-Request-Id";
    private static final String LOG_FIELD = "requestId";
    private static final Pattern PLAIN = Pattern.compile("[\\w.:-]{1,64}");

    private RequestIds() {}

    static void assign(RoutingContext context) {
        String offered = context.request().getHeader(HEADER);
        String id = offered != null && PLAIN.matcher(offered).matches()
                ? offered
                : HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
        context.put(LOG_FIELD, id);
        context.response().putHeader(HEADER, id);
        MDC.put(LOG_FIELD, id);
    }

    /** Runs an action whose log lines name the request, on a thread of our own pools that knows nothing of it. */
    static <T> T logging(RoutingContext context, Supplier<T> action) {
        if (MDC.get(LOG_FIELD) != null) {
            return action.get();
        }
        MDC.put(LOG_FIELD, context.get(LOG_FIELD, "none"));
        try {
            return action.get();
        } finally {
            MDC.remove(LOG_FIELD);
        }
    }
}
