package dev.ninesix.api.http;

import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.SingleThreadEventLoop;
import io.netty.util.concurrent.EventExecutor;
import io.quarkus.netty.BossEventLoopGroup;
import io.quarkus.netty.MainEventLoopGroup;
import io.quarkus.vertx.http.HttpServerStart;
import io.vertx.core.http.HttpConnection;
import io.vertx.core.net.SocketAddress;
import jakarta.enterprise.event.ObservesAsync;
import jakarta.inject.Singleton;
import java.net.InetSocketAddress;
import java.util.Iterator;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Gives each socket a {@link ClientConnection} as it is accepted. Quarkus has no hook for a connection that sends nothing,
 * and its own limit on connections would let idle ones shut out the probes.
 */
@Singleton
final class Connections {
    private final Map<Endpoints, ClientConnection> open = new ConcurrentHashMap<>();
    private final AtomicReference<HttpConnection> lastMissing = new AtomicReference<>();
    private final EventLoopGroup eventLoops;
    private final Allowances allowances;

    private record Endpoints(SocketAddress remote, SocketAddress local) {}

    Connections(@MainEventLoopGroup EventLoopGroup eventLoops, Allowances allowances) {
        this.eventLoops = eventLoops;
        this.allowances = allowances;
    }

    void watchListeners(@ObservesAsync HttpServerStart started, @BossEventLoopGroup EventLoopGroup acceptors) {
        acceptors.forEach(acceptor -> acceptor.execute(() -> channelsOf(acceptor)
                .forEachRemaining(listener -> listener.pipeline().addFirst(new ChannelInboundHandlerAdapter() {
                    @Override
                    public void channelRead(ChannelHandlerContext context, Object accepted) {
                        watch((Channel) accepted);
                        context.fireChannelRead(accepted);
                    }
                }))));
    }

    /** Null once it has closed. Called on its event loop. */
    @Nullable
    ClientConnection find(HttpConnection connection) {
        Endpoints endpoints = new Endpoints(connection.remoteAddress(true), connection.localAddress(true));
        if (!open.containsKey(endpoints) && !connection.equals(lastMissing.getAndSet(connection))) {
            // It may have been accepted just before the listeners were watched. One search serves a whole pipeline.
            for (EventExecutor loop : eventLoops) {
                if (loop.inEventLoop()) {
                    channelsOf(loop).forEachRemaining(this::watch);
                }
            }
        }
        return open.get(endpoints);
    }

    private void watch(Channel channel) {
        if (channel.parent() != null && channel.isActive() && channel.pipeline().get(ClientConnection.class) == null) {
            Endpoints endpoints = new Endpoints(
                    SocketAddress.inetSocketAddress((InetSocketAddress) channel.remoteAddress()),
                    SocketAddress.inetSocketAddress((InetSocketAddress) channel.localAddress()));
            ClientConnection connection = new ClientConnection(channel, allowances);
            channel.pipeline().addFirst(connection);
            open.put(endpoints, connection);
            var unused = channel.closeFuture().addListener(closed -> open.remove(endpoints, connection));
        }
    }

    private static Iterator<Channel> channelsOf(EventExecutor loop) {
        return ((SingleThreadEventLoop) loop).registeredChannelsIterator();
    }
}
