package dev.ninesix.api.http;

import io.vertx.ext.web.RoutingContext;
import java.util.Objects;

/** What the front door knows of a request that it has let in. */
public final class Admission {
    private static final String KEY = "ninesix.admission";

    private final Exchange exchange;
    final Cost cost;
    final RequestBody body;
    private final Tab tab;

    Admission(Exchange exchange, Cost cost, RequestBody body, Tab tab) {
        this.exchange = exchange;
        this.cost = cost;
        this.body = body;
        this.tab = tab;
    }

    public static Admission of(RoutingContext context) {
        return Objects.requireNonNull(context.get(KEY));
    }

    public Tab tab() {
        return tab;
    }

    /** For a request that keeps what it unpacked while it waits: it counts as a body of this size, or gets a 503. */
    public void keepUnpacked(long bytes) {
        body.swellTo(bytes);
    }

    /** For long work on one thread: throws once the client has left. */
    public void checkConnected() {
        exchange.keepPace();
    }

    public boolean clientLeft() {
        return exchange.isOver();
    }

    void attachTo(RoutingContext context) {
        context.put(KEY, this);
    }
}
