package dev.ninesix.api.http;

import dev.ninesix.runtime.ProblemException;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import java.io.InputStream;
import java.time.Duration;

/**
 * Gathers one request's body on the event loop before the request is routed, so a slow sender holds no thread. Memory
 * is taken only as bytes arrive.
 */
final class RequestBody {
    /** Far more than an ordinary puzzle takes. It is not counted, so such a request gets in however many large ones are held. */
    private static final int SMALL_BYTES = 8 * 1024;

    /** A classic as text is shorter, and a link no longer than this unpacks to a small body at most. */
    private static final int LONGEST_PLAIN_VALUE = 128;

    private final RoutingContext context;
    private final Limit limit;
    private final ProblemResponses problems;
    private final Allowance.Share share;
    private final Pages pages = new Pages();
    private int size;
    private int valueLength;
    private boolean plain = true;
    private boolean refused;

    /** How large one body of a kind may be, where all such bodies are counted, and how long one may take to arrive. */
    record Limit(int maxBytes, Allowance allowance, Duration timeout) {}

    RequestBody(RoutingContext context, Limit limit, ProblemResponses problems) {
        this.context = context;
        this.limit = limit;
        this.problems = problems;
        Exchange exchange = Exchange.of(context);
        share = exchange.shareOf(limit.allowance());
        exchange.onEnd(answered -> pages.drop());
    }

    /** Runs the action once the body is in, unless it is refused. The action may throw a refusal of its own. */
    void gather(Runnable action) {
        HttpServerRequest request = context.request();
        String length = request.getHeader(HttpHeaders.CONTENT_LENGTH);
        if (length != null && Long.parseLong(length) > limit.maxBytes()) {
            turnAway(tooLarge());
            return;
        }
        if (waitsToSend()) {
            request.headers().remove(HttpHeaders.EXPECT);
            context.response().writeContinue();
        }
        receive(() -> finish(action));
    }

    /** Answers before the body. That is read and dropped, since a client that is cut off while it sends sees no answer. */
    void turnAway(ProblemException refusal) {
        if (waitsToSend()) {
            closeAfterResponse();
        }
        refuse(refusal);
        receive(() -> {});
    }

    /** Counts the body as this many bytes, for what it has unpacked to, or refuses with a 503. */
    void swellTo(long bytes) {
        if (bytes > size && !hold(bytes)) {
            throw noRoom();
        }
    }

    InputStream stream() {
        return pages;
    }

    int size() {
        return size;
    }

    /** Small, and with nothing packed in it, so that reading it is no work. */
    boolean isPlain() {
        return plain;
    }

    private void receive(Runnable then) {
        HttpServerRequest request = context.request();
        if (!request.headers().contains(HttpHeaders.CONTENT_LENGTH)
                && !request.headers().contains(HttpHeaders.TRANSFER_ENCODING)) {
            then.run();
            return;
        }
        long timer = context.vertx().setTimer(limit.timeout().toMillis(), fired -> giveUp());
        request.handler(this::append)
                .exceptionHandler(broken -> context.vertx().cancelTimer(timer))
                .endHandler(end -> {
                    context.vertx().cancelTimer(timer);
                    then.run();
                })
                .resume();
    }

    private void append(Buffer chunk) {
        if (refused) {
            return;
        }
        long needed = (long) size + chunk.length();
        if (needed > limit.maxBytes()) {
            refuse(tooLarge());
        } else if (!hold(needed)) {
            refuse(noRoom());
        } else {
            byte[] bytes = chunk.getBytes();
            size += bytes.length;
            plain = plain && size <= SMALL_BYTES && hasOnlyShortValues(bytes);
            pages.append(bytes);
        }
    }

    private boolean hold(long bytes) {
        return bytes <= SMALL_BYTES || share.tryHold(bytes - SMALL_BYTES);
    }

    /** No link's payload has a quote or a comma, in any encoding, so this needs to know no format. */
    private boolean hasOnlyShortValues(byte[] bytes) {
        for (byte symbol : bytes) {
            valueLength = symbol == '"' || symbol == ',' ? 0 : valueLength + 1;
            if (valueLength > LONGEST_PLAIN_VALUE) {
                return false;
            }
        }
        return true;
    }

    private void finish(Runnable action) {
        try {
            if (!refused) {
                action.run();
            }
        } catch (ProblemException refusal) {
            refuse(refusal);
        }
    }

    private void giveUp() {
        if (refused) {
            context.request().connection().close();
        } else {
            closeAfterResponse();
            refuse(new ProblemException(
                    408,
                    "request-timeout",
                    "the body did not arrive within " + limit.timeout().toSeconds() + " seconds"));
        }
    }

    private boolean waitsToSend() {
        return context.request().headers().contains(HttpHeaders.EXPECT, HttpHeaders.CONTINUE, true);
    }

    private void closeAfterResponse() {
        context.response().putHeader(HttpHeaders.CONNECTION, HttpHeaders.CLOSE);
        context.addBodyEndHandler(sent -> context.request().connection().close());
    }

    private void refuse(ProblemException refusal) {
        refused = true;
        problems.send(context, Problem.of(refusal));
    }

    private ProblemException tooLarge() {
        return new ProblemException(
                413, "too-large", "the body is larger than the " + limit.maxBytes() + " bytes that this route takes");
    }

    private static ProblemException noRoom() {
        return ProblemException.overloaded("too many large requests are under way; try again shortly");
    }
}
