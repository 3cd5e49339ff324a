package dev.ninesix.api.book;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import io.quarkus.test.junit.QuarkusTestProfile;
import io.quarkus.test.junit.TestProfile;
import io.restassured.response.Response;
import java.util.Map;
import org.junit.jupiter.api.Test;

@QuarkusTest
@TestProfile(UnfinishedBookTest.NoTime.class)
class UnfinishedBookTest {
    public static final class NoTime implements QuarkusTestProfile {
        @Override
        public Map<String, String> getConfigOverrides() {
            return Map.of("ninesix.limits.book-time", "0.001s");
        }
    }

    @Test
    void aBookThatTakesTooLongIsRefusedWithTheSeedThatGoesOn() {
        Response answer = given().contentType("application/json")
                .body("{\"title\": \"T\", \"sections\": [{\"generate\": {\"type\": \"killer\"}, \"count\": 500}]}")
                .post("/books");

        assertThat(answer.statusCode()).isEqualTo(503);
        assertThat(answer.header("Retry-After")).isEqualTo("1");
        assertThat(answer.<String>path("code")).isEqualTo("book-unfinished");
        assertThat(answer.<String>path("detail")).containsPattern("with \"seed\": \"\\S+\" to go on");
    }
}
