package dev.ninesix.blackbox;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.quarkus.test.common.QuarkusTestResourceLifecycleManager;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import org.jose4j.jwk.EcJwkGenerator;
import org.jose4j.jwk.JsonWebKeySet;
import org.jose4j.jwk.PublicJsonWebKey;
import org.jose4j.jwk.RsaJwkGenerator;
import org.jose4j.keys.EllipticCurves;
import org.jose4j.lang.JoseException;

/** An OpenID Connect issuer that can change its key, fail in several ways, and count its requests. It starts frozen. */
public final class LoopbackIssuer implements QuarkusTestResourceLifecycleManager {
    static final String AUDIENCE = "ninesix";
    static final String SECOND_AUDIENCE = "com.example.game";
    static final Duration KEY_LIFETIME = Duration.ofSeconds(2);
    static final Duration ASK_INTERVAL = Duration.ofMillis(500);

    enum Health {
        UP,
        FROZEN,
        HANGING_UP,
        FAILING,
        BABBLING
    }

    final AtomicInteger requests = new AtomicInteger();
    volatile Health health = Health.FROZEN;
    volatile PublicJsonWebKey key;
    private HttpServer server;

    static PublicJsonWebKey newKey() throws JoseException {
        PublicJsonWebKey key = EcJwkGenerator.generateJwk(EllipticCurves.P256);
        key.setKeyId(UUID.randomUUID().toString());
        key.setAlgorithm("ES256");
        return key;
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    @Override
    public Map<String, String> start() {
        try {
            key = RsaJwkGenerator.generateJwk(2048);
            key.setKeyId("first");
            key.setAlgorithm("RS256");
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (JoseException failure) {
            throw new IllegalStateException(failure);
        }
        server.createContext("/", this::answer);
        server.start();
        return Map.of(
                "ninesix.sign-in.issuer",
                url(),
                "ninesix.sign-in.audience",
                AUDIENCE + ", " + SECOND_AUDIENCE,
                "ninesix.sign-in.key-lifetime",
                KEY_LIFETIME.toSeconds() + "s",
                "ninesix.sign-in.ask-interval",
                ASK_INTERVAL.toMillis() + "ms");
    }

    @Override
    public void inject(TestInjector injector) {
        injector.injectIntoFields(this, new TestInjector.MatchesType(LoopbackIssuer.class));
    }

    @Override
    public void stop() {
        server.stop(0);
    }

    private void answer(HttpExchange exchange) throws IOException {
        requests.incrementAndGet();
        switch (health) {
            case FROZEN -> {}
            case HANGING_UP -> exchange.close();
            case FAILING -> send(exchange, 500, "{}");
            case BABBLING -> send(exchange, 200, "<html>Back soon</html>");
            case UP ->
                send(
                        exchange,
                        200,
                        exchange.getRequestURI().getPath().equals("/keys")
                                ? new JsonWebKeySet(key).toJson()
                                : Http.json("{'issuer': '%s', 'jwks_uri': '%s/keys'}", url(), url()));
        }
    }

    private static void send(HttpExchange exchange, int status, String body) throws IOException {
        try (exchange) {
            byte[] bytes = body.getBytes(StandardCharsets.UTF_8);
            exchange.sendResponseHeaders(status, bytes.length);
            exchange.getResponseBody().write(bytes);
        }
    }
}
