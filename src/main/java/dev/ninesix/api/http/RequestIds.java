package dev.ninesix.api.http;

import io.vertx.ext.web.RoutingContext;
import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;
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
        context.response().putHeader(HEADER, id);
        MDC.put(LOG_FIELD, id);
    }
}
