package dev.ninesix.api.http;

import dev.ninesix.runtime.ProblemException;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;

/**
 * Gathers one request's body on the event loop before the request is routed, so a slow sender holds no thread. Memory
 * is taken only as bytes arrive, and given back when the response ends.
 */
final class RequestBody {
    private static final String KEY = "ninesix.body";

    private final RoutingContext context;
    private final BodyLimit limit;
    private final ProblemResponses problems;
    private final long declared;
    private byte[] bytes = new byte[0];
    private int size;
    private boolean over;

    private RequestBody(RoutingContext context, BodyLimit limit, ProblemResponses problems) {
        this.context = context;
        this.limit = limit;
        this.problems = problems;
        declared = declaredLength(context.request());
    }

    /** Routes the request onward once its body is in, or refuses it. */
    static void gather(RoutingContext context, BodyLimit limit, Duration timeout, ProblemResponses problems) {
        if (mayHaveBody(context.request())) {
            new RequestBody(context, limit, problems).start(timeout);
        } else {
            context.next();
        }
    }

    static Optional<InputStream> of(RoutingContext context) {
        return Optional.ofNullable(context.<RequestBody>get(KEY)).map(RequestBody::open);
    }

    private static boolean mayHaveBody(HttpServerRequest request) {
        return request.headers().contains(HttpHeaders.CONTENT_LENGTH)
                || request.headers().contains(HttpHeaders.TRANSFER_ENCODING);
    }

    private static long declaredLength(HttpServerRequest request) {
        String length = request.getHeader(HttpHeaders.CONTENT_LENGTH);
        return length == null ? -1 : Long.parseLong(length);
    }

    private void start(Duration timeout) {
        HttpServerRequest request = context.request();
        long timer = context.vertx().setTimer(timeout.toMillis(), fired -> giveUp(timeout));
        context.addEndHandler(ended -> {
            release();
            if (ended.failed()) {
                context.vertx().cancelTimer(timer);
            }
        });
        // After a refusal the rest is read and dropped: a client that is cut off while it sends never sees the answer.
        request.handler(this::append).endHandler(end -> {
            context.vertx().cancelTimer(timer);
            finish();
        });
        boolean waitsToSend = request.headers().contains(HttpHeaders.EXPECT, HttpHeaders.CONTINUE, true);
        if (declared > limit.maxBytes()) {
            if (waitsToSend) {
                closeAfterResponse();
            }
            refuse(limit.tooLarge());
        } else if (waitsToSend) {
            request.headers().remove(HttpHeaders.EXPECT);
            context.response().writeContinue();
        }
        request.resume();
    }

    private synchronized void append(Buffer chunk) {
        if (over) {
            return;
        }
        long needed = (long) size + chunk.length();
        if (needed > limit.maxBytes()) {
            refuse(limit.tooLarge());
        } else if (needed > bytes.length && !grow(needed)) {
            refuse(ProblemException.overloaded("too many large requests are under way; try again shortly"));
        } else {
            chunk.getBytes(bytes, size);
            size += chunk.length();
        }
    }

    private boolean grow(long needed) {
        long ceiling = declared >= needed ? declared : limit.maxBytes();
        int capacity = (int) Math.clamp(2L * bytes.length, needed, ceiling);
        if (!limit.grow(bytes.length, capacity)) {
            return false;
        }
        bytes = Arrays.copyOf(bytes, capacity);
        return true;
    }

    private void finish() {
        if (!isOver()) {
            context.put(KEY, this);
            context.next();
        }
    }

    private void giveUp(Duration timeout) {
        if (isOver()) {
            context.request().connection().close();
        } else {
            closeAfterResponse();
            refuse(new ProblemException(
                    408, "request-timeout", "the body did not arrive within " + timeout.toSeconds() + " seconds"));
        }
    }

    private void closeAfterResponse() {
        context.response().putHeader(HttpHeaders.CONNECTION, HttpHeaders.CLOSE);
        context.addBodyEndHandler(sent -> context.request().connection().close());
    }

    private void refuse(ProblemException refusal) {
        release();
        problems.send(context, refusal);
    }

    private synchronized InputStream open() {
        return new ByteArrayInputStream(bytes, 0, size);
    }

    private synchronized boolean isOver() {
        return over;
    }

    /** The response may end on any thread. */
    private synchronized void release() {
        over = true;
        limit.release(bytes.length);
        bytes = new byte[0];
        size = 0;
    }
}
