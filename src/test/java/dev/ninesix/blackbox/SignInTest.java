package dev.ninesix.blackbox;

import static dev.ninesix.blackbox.Contestant.expect;
import static dev.ninesix.blackbox.Contestant.refusal;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.ninesix.blackbox.LoopbackIssuer.Health;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jose4j.jwa.AlgorithmConstraints;
import org.jose4j.jwk.PublicJsonWebKey;
import org.jose4j.jws.JsonWebSignature;
import org.jose4j.jwt.JwtClaims;
import org.jose4j.keys.HmacKey;
import org.jose4j.lang.JoseException;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

@QuarkusTest
@QuarkusTestResource(value = LoopbackIssuer.class, restrictToAnnotatedClass = true)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class SignInTest {
    LoopbackIssuer issuer;

    @Test
    @Order(1)
    void anIssuerThatIsDownFromTheStartCostsOnlyItsPlayers() throws JoseException {
        String token = token(issuer.key, claims -> {});
        expect(200, me(Contestant.named("Ada").token()));
        assertThat(refusal(503, me(token))).isEqualTo("issuer-unavailable");

        issuer.health = Health.FAILING;
        assertSparesTheIssuer(token, 503);

        issuer.health = Health.UP;
        awaitStatus(token, 200);
    }

    @Test
    void aSubjectIsOnePlayerUntilTheyDeleteThemselves() throws JoseException {
        String token = token(issuer.key, claims -> claims.setSubject("grace'; --"));
        Set<String> ids = Set.copyOf(Contestant.atOnce(6, i -> idOf(token)));
        assertThat(ids).hasSize(1).doesNotContain(idOf(token(issuer.key, claims -> {})));

        expect(204, new Contestant("", token).asks().delete("/players/me"));
        assertThat(idOf(token)).isNotIn(ids);
    }

    @Test
    void aBadTokenIsRefusedWithItsCause() throws JoseException {
        assertRefused(token(issuer.key, claims -> claims.setExpirationTimeMinutesInTheFuture(-2)), "expired");
        assertRefused(token(issuer.key, claims -> claims.setAudience("another-app")), "another audience");
        assertRefused(token(issuer.key, claims -> claims.unsetClaim("aud")), "another audience");
        assertRefused(token(issuer.key, claims -> claims.setIssuer(issuer.url() + "/other")), "another issuer");
        assertRefused(token(issuer.key, claims -> claims.unsetClaim("exp")), "exp");
        assertRefused(token(issuer.key, claims -> claims.unsetClaim("sub")), "sub");
        assertRefused(token(issuer.key, claims -> claims.setSubject("x".repeat(256))), "subject");
        for (String junk : List.of(".", "a.b", "a.b.c", "e30.e30.", "a.b.c.d.e")) {
            assertRefused(junk, "sign");
        }
    }

    @Test
    void onlyTheIssuersOwnSignatureWillDo() throws JoseException {
        JsonWebSignature unsigned = signature(issuer.key, claims -> {});
        unsigned.setAlgorithmConstraints(AlgorithmConstraints.NO_CONSTRAINTS);
        unsigned.setAlgorithmHeaderValue("none");
        unsigned.setKey(null);
        assertRefused(unsigned.getCompactSerialization(), "sign");

        JsonWebSignature byPublicKey = signature(issuer.key, claims -> {});
        byPublicKey.setAlgorithmHeaderValue("HS256");
        byPublicKey.setKey(new HmacKey(issuer.key.getPublicKey().getEncoded()));
        assertRefused(byPublicKey.getCompactSerialization(), "sign");

        PublicJsonWebKey namesake = LoopbackIssuer.newKey();
        namesake.setKeyId(issuer.key.getKeyId());
        assertRefused(token(namesake, claims -> {}), "sign");
    }

    @Test
    void aRotatedKeyIsLearntAndTheOldOneForgotten() throws JoseException {
        String before = token(issuer.key, claims -> {});
        String id = idOf(before);
        issuer.key = LoopbackIssuer.newKey();
        String after = token(issuer.key, claims -> {});

        awaitStatus(after, 200);

        assertThat(idOf(after)).isEqualTo(id);
        assertRefused(before, "key");
    }

    @Test
    void aWithdrawnKeyIsForgottenThoughNoTokenNamesAnother() throws JoseException {
        String token = token(issuer.key, claims -> {});
        idOf(token);
        issuer.key = LoopbackIssuer.newKey();

        awaitStatus(token, 401);

        assertRefused(token, "key");
        awaitStatus(token(issuer.key, claims -> {}), 200);
    }

    @Test
    void aLogoutTokenOrOneThatIsBoundToAKeySignsNobodyIn() throws JoseException {
        var logout = Map.of("http://schemas.openid.net/event/backchannel-logout", Map.of());
        assertRefused(token(issuer.key, claims -> claims.setClaim("events", logout)), "logout");
        assertRefused(token(issuer.key, claims -> claims.setClaim("cnf", Map.of("jkt", "thumbprint"))), "DPoP");
    }

    @Test
    void aTokenNeedNotNameItsKey() throws JoseException {
        assertThat(idOf(withoutKeyId(issuer.key))).isEqualTo(idOf(token(issuer.key, claims -> {})));
        assertRefused(withoutKeyId(LoopbackIssuer.newKey()), "key");
    }

    @Test
    void eachAudienceLeadsToTheSamePlayer() throws JoseException {
        assertThat(idOf(token(issuer.key, claims -> claims.setAudience(LoopbackIssuer.SECOND_AUDIENCE))))
                .isEqualTo(idOf(token(issuer.key, claims -> {})));
    }

    @Test
    void onlyARequestThatBroughtATokenIsToldThatItIsInvalid() {
        assertRefused("no-players-token", "no player");
        given().get("/players/me").then().statusCode(401).header("WWW-Authenticate", "Bearer");
    }

    @Test
    void unknownKeysCannotMakeUsHammerTheIssuer() throws JoseException {
        assertSparesTheIssuer(token(LoopbackIssuer.newKey(), claims -> {}), 401);
    }

    @Test
    void whileTheIssuerIsDownOnlyAnUnknownKeyIsA503() throws JoseException {
        String unknown = token(LoopbackIssuer.newKey(), claims -> {});
        for (Health fault : List.of(Health.HANGING_UP, Health.BABBLING)) {
            issuer.health = fault;
            awaitStatus(unknown, 503);

            assertThat(me(unknown).header("Retry-After")).isEqualTo("1");
            expect(200, me(token(issuer.key, claims -> {})));
            assertRefused(token(issuer.key, claims -> claims.setAudience("another-app")), "another audience");

            issuer.health = Health.UP;
            awaitStatus(unknown, 401);
        }
    }

    private void assertSparesTheIssuer(String token, int status) {
        long start = System.nanoTime();
        int before = issuer.requests.get();
        for (int i = 0; i < 30; i++) {
            refusal(status, me(token));
        }
        long intervals = Duration.ofNanos(System.nanoTime() - start).dividedBy(LoopbackIssuer.ASK_INTERVAL);
        assertThat(issuer.requests.get() - before).isLessThanOrEqualTo((int) intervals + 2);
    }

    private static void awaitStatus(String token, int status) {
        await().atMost(Duration.ofSeconds(30))
                .pollInSameThread()
                .until(() -> me(token).statusCode() == status);
    }

    private static void assertRefused(String token, String cause) {
        Response refusal = me(token);
        assertThat(Http.refused(refusal, 401).get("detail").asText()).contains(cause);
        assertThat(refusal.header("WWW-Authenticate")).isEqualTo("Bearer error=\"invalid_token\"");
    }

    private static String idOf(String token) {
        return expect(200, me(token)).getString("id");
    }

    private static Response me(String token) {
        return new Contestant("", token).asks().get("/players/me");
    }

    private String token(PublicJsonWebKey key, Consumer<JwtClaims> change) throws JoseException {
        return signature(key, change).getCompactSerialization();
    }

    private String withoutKeyId(PublicJsonWebKey key) throws JoseException {
        JsonWebSignature unnamed = new JsonWebSignature();
        unnamed.setPayload(signature(key, claims -> {}).getUnverifiedPayload());
        unnamed.setKey(key.getPrivateKey());
        unnamed.setAlgorithmHeaderValue(key.getAlgorithm());
        return unnamed.getCompactSerialization();
    }

    private JsonWebSignature signature(PublicJsonWebKey key, Consumer<JwtClaims> change) {
        JwtClaims claims = new JwtClaims();
        claims.setIssuer(issuer.url());
        claims.setAudience(LoopbackIssuer.AUDIENCE);
        claims.setSubject("ada");
        claims.setIssuedAtToNow();
        claims.setExpirationTimeMinutesInTheFuture(10);
        change.accept(claims);
        JsonWebSignature signature = new JsonWebSignature();
        signature.setPayload(claims.toJson());
        signature.setKey(key.getPrivateKey());
        signature.setKeyIdHeaderValue(key.getKeyId());
        signature.setAlgorithmHeaderValue(key.getAlgorithm());
        return signature;
    }
}
