package dev.ninesix.api.http;

import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.SingleThreadEventLoop;
import io.netty.util.concurrent.EventExecutor;
import io.quarkus.vertx.http.HttpServerOptionsCustomizer;
import io.quarkus.vertx.http.HttpServerStart;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.impl.VertxInternal;
import jakarta.enterprise.event.ObservesAsync;
import jakarta.inject.Singleton;

/** Sets up the server's sockets, and opens an account for each as it is accepted. */
@Singleton
final class Connections implements HttpServerOptionsCustomizer {
    /** Left alone, Linux lets it grow to megabytes for a client that reads nothing, and no allowance sees those. */
    private static final int SEND_BUFFER_BYTES = 128 * 1024;

    @Override
    public void customizeHttpServer(HttpServerOptions options) {
        // quarkus.http.http2=false leaves upgrades on a plain connection on.
        options.setHttp2ClearTextEnabled(false);
        options.setSendBufferSize(SEND_BUFFER_BYTES);
    }

    /** Quarkus has no hook for a connection that sends nothing, so this finds the listening socket itself. */
    void watch(@ObservesAsync HttpServerStart started, Vertx vertx, Allowances allowances) {
        for (EventExecutor acceptor : ((VertxInternal) vertx).getAcceptorEventLoopGroup()) {
            acceptor.execute(() -> ((SingleThreadEventLoop) acceptor)
                    .registeredChannelsIterator()
                    .forEachRemaining(listening -> listening.pipeline().addFirst(new Arrivals(allowances))));
        }
    }

    private static final class Arrivals extends ChannelInboundHandlerAdapter {
        private final Allowances allowances;

        Arrivals(Allowances allowances) {
            this.allowances = allowances;
        }

        @Override
        public void channelRead(ChannelHandlerContext context, Object accepted) {
            ClientConnection.of((Channel) accepted, allowances);
            context.fireChannelRead(accepted);
        }
    }
}
