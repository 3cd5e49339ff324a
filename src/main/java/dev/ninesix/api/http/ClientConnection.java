package dev.ninesix.api.http;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.handler.codec.http.HttpContent;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpStatusClass;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.util.ReferenceCountUtil;
import io.vertx.core.net.impl.VertxHandler;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Keeps the account of one connection, next to its socket. Every byte passes here and so does every ending, whatever
 * the frameworks above make of it. Only the event loop touches its state.
 */
final class ClientConnection extends ChannelDuplexHandler implements Allowance.Holder {
    /** Comes with the connection's place, so that an ordinary request takes no lock. */
    private static final int UNCOUNTED_BYTES = 4 * 1024;

    /** What the objects of a request and of a header take, and so how many times a head of tiny headers swells. */
    private static final int REQUEST_BYTES = 1024;

    private static final int HEADER_BYTES = 128;
    private static final int HEAD_SWELLING = 32;
    private static final int DEEPEST_PIPELINE = 128;

    /** A game that rests between two moves outlasts a burst of connections that have never asked for anything. */
    private static final int REST_DISCOUNT = 16;

    /** The allowance bounds what is unread. Netty's own bound would make a shared thread wait for one reader. */
    private static final WriteBufferWaterMark NEVER_FULL =
            new WriteBufferWaterMark(Integer.MAX_VALUE, Integer.MAX_VALUE);

    private final Channel channel;
    private final Allowances allowances;
    private final Allowance.Share place;
    private final Allowance.Share buffers;
    private final Lag lag = new Lag();

    /** The size of each request that has begun to arrive and is not answered, oldest first. */
    private final Deque<Integer> unanswered = new ArrayDeque<>(2);

    private final Deque<Exchange> exchanges = new ArrayDeque<>(2);
    private boolean seesMessages;
    private boolean receiving;
    private boolean served;
    private volatile boolean resting;
    private long undecodedBytes;
    private long requestBytes;
    private long unsentBytes;
    private long countedBytes;

    private ClientConnection(Channel channel, Allowances allowances) {
        this.channel = channel;
        this.allowances = allowances;
        place = allowances.connections.open(this);
        buffers = allowances.buffers.open(this);
    }

    /** The channel's account, which is opened if it has none. */
    static ClientConnection of(Channel channel, Allowances allowances) {
        ClientConnection connection = channel.pipeline().get(ClientConnection.class);
        if (connection == null) {
            connection = new ClientConnection(channel, allowances);
            channel.pipeline().addFirst(connection);
        }
        return connection;
    }

    /** The exchange ends with the next response, or with the connection. */
    void begin(Exchange exchange) {
        if (!seesMessages) {
            watchMessages();
            unanswered.add(0);
        }
        exchanges.add(exchange);
        if (!channel.isActive()) {
            endExchanges();
        }
    }

    /** Blocks until what has been written is sent, or the client has gone. */
    void awaitSent() {
        channel.writeAndFlush(Unpooled.EMPTY_BUFFER).awaitUninterruptibly();
    }

    @Override
    public long lagNanos() {
        return lag.nanosAt(System.nanoTime()) / (resting ? REST_DISCOUNT : 1);
    }

    /** Vert.x would first wait for the client to read what is unsent, so this goes around it. */
    @Override
    public void cutOff() {
        allowances.cutOff.increment();
        channel.eventLoop().execute(() -> channel.unsafe().close(channel.voidPromise()));
    }

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        channel.config().setWriteBufferWaterMark(NEVER_FULL);
        place.hold(1);
        settle();
        var unused = channel.closeFuture().addListener(closed -> {
            place.close();
            buffers.close();
        });
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object bytes) {
        if (!seesMessages) {
            watchMessages();
        }
        undecodedBytes += size(bytes);
        lag.moved(size(bytes), System.nanoTime());
        context.fireChannelRead(bytes);
        settle();
    }

    @Override
    public void write(ChannelHandlerContext context, Object bytes, ChannelPromise promise) {
        int size = size(bytes);
        unsentBytes += size;
        var unused = context.write(bytes, promise.unvoid()).addListener(sent -> {
            unsentBytes -= size;
            lag.moved(size, System.nanoTime());
            settle();
        });
    }

    @Override
    public void flush(ChannelHandlerContext context) {
        context.flush();
        settle();
    }

    /** The work is cancelled first, so that it does not find its body gone. */
    @Override
    public void channelInactive(ChannelHandlerContext context) {
        context.fireChannelInactive();
        endExchanges();
    }

    private void endExchanges() {
        while (!exchanges.isEmpty()) {
            exchanges.remove().end(false);
        }
    }

    private void settle() {
        boolean clientsTurn = unanswered.isEmpty() || unsentBytes > 0 || (receiving && unanswered.size() == 1);
        lag.setWaiting(clientsTurn, System.nanoTime());
        resting = served && unanswered.isEmpty() && unsentBytes + undecodedBytes == 0;
        long counted = Math.max(0, undecodedBytes * HEAD_SWELLING + requestBytes + unsentBytes - UNCOUNTED_BYTES);
        if (counted != countedBytes) {
            countedBytes = counted;
            buffers.hold(counted);
        }
    }

    private void watchMessages() {
        ChannelHandlerContext vertx = channel.pipeline().context(VertxHandler.class);
        if (vertx != null) {
            channel.pipeline().addBefore(vertx.name(), null, new Messages());
            seesMessages = true;
        }
    }

    private static int size(Object message) {
        return message instanceof ByteBuf bytes ? bytes.readableBytes() : 0;
    }

    private static int sizeOfHead(HttpRequest head) {
        int size = REQUEST_BYTES + head.uri().length();
        for (var headers = head.headers().iteratorCharSequence(); headers.hasNext(); ) {
            var header = headers.next();
            size += HEADER_BYTES + header.getKey().length() + header.getValue().length();
        }
        return size;
    }

    /** Stands on the far side of the codec, where requests and responses can be told apart. */
    private final class Messages extends ChannelDuplexHandler {
        @Override
        public void channelRead(ChannelHandlerContext context, Object message) {
            undecodedBytes = 0;
            receiving = !(message instanceof LastHttpContent);
            if (message instanceof HttpRequest head) {
                if (unanswered.isEmpty() && unsentBytes == 0) {
                    lag.forgive(System.nanoTime());
                }
                count(0, sizeOfHead(head));
                if (unanswered.size() == DEEPEST_PIPELINE + 1) {
                    cutOff();
                }
            } else if (message instanceof HttpContent part && unanswered.size() > 1) {
                // Vert.x keeps the body of a request that waits for its turn.
                count(unanswered.removeLast(), part.content().readableBytes());
            }
            context.fireChannelRead(message);
        }

        @Override
        public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
            if (!channel.isActive()) {
                // Netty's encoder would fail this write before it has let go of it. If that led to another write, the
                // encoder would release the first one's buffers a second time.
                ReferenceCountUtil.release(message);
                promise.trySuccess();
                return;
            }
            boolean interim = message instanceof HttpResponse response
                    && response.status().codeClass() == HttpStatusClass.INFORMATIONAL;
            if (message instanceof LastHttpContent && !interim && !unanswered.isEmpty()) {
                served = true;
                requestBytes -= unanswered.remove();
                if (!exchanges.isEmpty()) {
                    exchanges.remove().end(true);
                }
            }
            var unused = context.write(message, promise.isVoid() ? promise : deafToDeparture(promise));
        }

        /**
         * The closing of the connection tells everyone that the client has gone. If a failed write told Quarkus first, it
         * would reset the response, after which Vert.x runs no end handler and a shutdown waits in vain.
         */
        private ChannelPromise deafToDeparture(ChannelPromise promise) {
            return channel.newPromise().addListener(written -> {
                if (written.isSuccess() || !channel.isActive()) {
                    promise.trySuccess();
                } else {
                    promise.tryFailure(written.cause());
                }
            });
        }

        private void count(int soFar, int more) {
            unanswered.add(soFar + more);
            requestBytes += more;
        }
    }
}
