package dev.ninesix.api.http;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.ChannelPromise;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.handler.codec.http.HttpContent;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpRequestDecoder;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.util.ReferenceCountUtil;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * Counts what one connection holds, and how long the service has waited for its client. Quarkus does not bound the bytes of
 * unread responses or pipelined requests, and cannot close a connection with unsent bytes. Only the event loop writes here.
 */
final class ClientConnection extends ChannelDuplexHandler implements Allowance.Holder {
    /** Comes with the connection, so that an ordinary request takes no lock. */
    private static final int UNCOUNTED_BYTES = 4 * 1024;

    /** The objects of one header take this much, so a head of tiny headers takes 32 times its size. */
    private static final int HEADER_BYTES = 128;

    private static final int HEAD_SWELLING = 32;

    /** A fair pace is 256 KiB a second. Bytes pay for the wait at that rate, so a trickle lags almost as silence does. */
    private static final long NANOS_A_BYTE = 1_000_000_000 / (256 * 1024);

    /** A game that rests between two moves outlasts a burst of connections that have never asked for anything. */
    private static final int REST_DISCOUNT = 16;

    private final Channel channel;
    private final Allowances allowances;
    private final Allowance.Share buffers;
    private volatile boolean waiting = true;
    private volatile boolean resting;
    private volatile long waitingSince = System.nanoTime();
    private boolean receiving;
    private int unanswered;
    private long undecodedBytes;
    private long requestBytes;
    private long unsentBytes;
    private long countedBytes;

    ClientConnection(Channel channel, Allowances allowances) {
        this.channel = channel;
        this.allowances = allowances;
        buffers = allowances.buffers.open(this);
    }

    /** Completes when what has been written is sent, or the client has gone. */
    CompletableFuture<Boolean> sent() {
        CompletableFuture<Boolean> sent = new CompletableFuture<>();
        if (channel.eventLoop().inEventLoop() && unsentBytes <= UNCOUNTED_BYTES) {
            sent.complete(true);
        } else {
            var unused = channel.writeAndFlush(Unpooled.EMPTY_BUFFER).addListener(written -> sent.complete(true));
        }
        return sent;
    }

    @Override
    public long lagNanos(long now) {
        return waiting ? (now - waitingSince) / (resting ? REST_DISCOUNT : 1) : 0;
    }

    /** Closes from this end of the pipeline, since Vert.x would first wait for the client to read what is unsent. */
    @Override
    public void cutOff() {
        allowances.cutOff.increment();
        channel.eventLoop().execute(() -> {
            ChannelHandlerContext first = channel.pipeline().context(this);
            if (first != null) {
                var unused = first.close();
            }
        });
    }

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        // The allowance bounds what is unread. Netty's own bound would make a shared thread wait for one reader.
        channel.config().setWriteBufferWaterMark(new WriteBufferWaterMark(Integer.MAX_VALUE, Integer.MAX_VALUE));
        Allowance.Share place = allowances.connections.open(this);
        place.hold(1);
        var unused = channel.closeFuture()
                .addListener(closed -> List.of(place, buffers).forEach(Allowance.Share::close));
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object bytes) {
        ChannelPipeline pipeline = channel.pipeline();
        if (pipeline.get(RequestCounter.class) == null && pipeline.get(HttpRequestDecoder.class) != null) {
            pipeline.addBefore(pipeline.lastContext().name(), null, new RequestCounter());
        }
        int size = sizeOf(bytes);
        undecodedBytes += size;
        context.fireChannelRead(bytes);
        update(size);
    }

    @Override
    public void write(ChannelHandlerContext context, Object bytes, ChannelPromise promise) {
        int size = sizeOf(bytes);
        unsentBytes += size;
        var unused = context.write(bytes, promise.unvoid()).addListener(sent -> {
            unsentBytes -= size;
            update(size);
        });
    }

    @Override
    public void flush(ChannelHandlerContext context) {
        context.flush();
        update(0);
    }

    private void update(int movedBytes) {
        long now = System.nanoTime();
        waitingSince = waiting ? now - Math.max(0, now - waitingSince - movedBytes * NANOS_A_BYTE) : now;
        waiting = unanswered == 0 || unsentBytes > 0 || (receiving && unanswered == 1);
        long held = undecodedBytes * HEAD_SWELLING + requestBytes + unsentBytes;
        resting = held == 0;
        long counted = Math.max(0, held - UNCOUNTED_BYTES);
        if (counted != countedBytes) {
            countedBytes = counted;
            buffers.hold(counted);
        }
    }

    private static int sizeOf(Object message) {
        return message instanceof ByteBuf bytes ? bytes.readableBytes() : 0;
    }

    /** Stands beyond the HTTP codec, where one request can be told from the next. */
    private final class RequestCounter extends ChannelDuplexHandler {
        @Override
        public void channelRead(ChannelHandlerContext context, Object message) {
            undecodedBytes = 0;
            receiving = !(message instanceof LastHttpContent);
            if (message instanceof HttpRequest head) {
                if (++unanswered == 1 && unsentBytes == 0) {
                    waitingSince = System.nanoTime();
                }
                requestBytes += 8 * HEADER_BYTES + head.uri().length();
                head.headers()
                        .iteratorCharSequence()
                        .forEachRemaining(header -> requestBytes += HEADER_BYTES
                                + header.getKey().length()
                                + header.getValue().length());
            } else if (message instanceof HttpContent part && unanswered > 1) {
                // Vert.x keeps the body of a request that waits for its turn.
                requestBytes += part.content().readableBytes();
            }
            context.fireChannelRead(message);
        }

        /**
         * Only the closing of the connection tells Quarkus that the client has gone. After a failed write it would reset the
         * response, which then never ends, and a shutdown would wait for it in vain.
         */
        @Override
        public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
            boolean interim =
                    message instanceof HttpResponse head && head.status().code() < 200;
            if (message instanceof LastHttpContent && !interim && unanswered > 0 && --unanswered == 0) {
                requestBytes = 0;
            }
            if (channel.isActive()) {
                var unused = context.write(message).addListener(written -> {
                    if (written.isSuccess() || !channel.isActive()) {
                        promise.trySuccess();
                    } else {
                        promise.tryFailure(written.cause());
                    }
                });
            } else {
                ReferenceCountUtil.release(message);
                promise.trySuccess();
            }
        }
    }
}
