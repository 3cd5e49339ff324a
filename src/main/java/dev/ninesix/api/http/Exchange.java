package dev.ninesix.api.http;

import dev.ninesix.runtime.ProblemException;
import io.vertx.core.net.impl.ConnectionBase;
import io.vertx.ext.web.RoutingContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * One request, from its head to the end of its response or of its connection. Whatever it takes from an allowance goes
 * back then, so no route has anything to give back.
 */
public final class Exchange {
    private static final String KEY = "ninesix.exchange";

    /** How far a response that keeps pace may run ahead of its reader. */
    private static final int LEAD_BYTES = 128 * 1024;

    private final RoutingContext context;
    private final ClientConnection connection;
    private final List<Consumer<Boolean>> endings = new ArrayList<>(4);
    private volatile boolean over;
    private boolean paced;
    private long sentBytes;

    private Exchange(RoutingContext context, ClientConnection connection) {
        this.context = context;
        this.connection = connection;
    }

    static Exchange begin(RoutingContext context, Allowances allowances) {
        ConnectionBase socket = (ConnectionBase) context.request().connection();
        Exchange exchange = new Exchange(context, ClientConnection.of(socket.channel(), allowances));
        context.put(KEY, exchange);
        exchange.connection.begin(exchange);
        return exchange;
    }

    public static Exchange of(RoutingContext context) {
        return Objects.requireNonNull(context.get(KEY));
    }

    /** For long work on one thread: throws if the client has gone, and with a place of its own waits for it to read. */
    public void keepPace() {
        if (paced && context.response().bytesWritten() - sentBytes > LEAD_BYTES) {
            sentBytes = context.response().bytesWritten();
            connection.awaitSent();
        }
        if (over) {
            throw abandoned();
        }
    }

    public boolean isOver() {
        return over;
    }

    boolean isPaced() {
        return paced;
    }

    static ProblemException abandoned() {
        return new ProblemException(408, "request-timeout", "the client went away before it was answered");
    }

    Allowance.Share shareOf(Allowance allowance) {
        Allowance.Share share = allowance.open(connection);
        onEnd(answered -> share.close());
        return share;
    }

    /** Takes one of the places for responses that wait for their readers, or refuses with a 503. */
    void takePlace(Allowance places, String what) {
        if (!shareOf(places).tryHold(1)) {
            throw ProblemException.overloaded("too many " + what + " are running; try again shortly");
        }
        paced = true;
    }

    /** Called on the event loop, as the action is. Its argument is false if the client left first. */
    void onEnd(Consumer<Boolean> action) {
        if (over) {
            action.accept(false);
        } else {
            endings.add(action);
        }
    }

    void end(boolean answered) {
        over = true;
        endings.forEach(action -> action.accept(answered));
    }
}
