package dev.ninesix.api.http;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import io.quarkus.test.junit.TestProfile;
import io.restassured.specification.RequestSpecification;
import java.util.List;
import org.junit.jupiter.api.Test;

@QuarkusTest
@TestProfile(LowLimitsProfile.class)
class ListingTest {
    @Test
    void whereOnlyTheOperatorListsNobodyElsesPuzzleIsShown() {
        anyone().get("/puzzles/generate?size=4&seed=by-default").then().statusCode(200);
        anyone().get("/puzzles/generate?size=4&seed=asked&listed=true").then().statusCode(401);
        anyone().header("X-API-Key", "wrong")
                .get("/puzzles/generate?size=4&seed=wrong")
                .then()
                .statusCode(401);
        anyone().body("{\"size\": 4, \"count\": 1, \"listed\": true}")
                .post("/puzzles/batch/generate")
                .then()
                .statusCode(401);
        anyone().header("X-API-Key", LowLimitsProfile.KEY)
                .get("/puzzles/generate?size=4&seed=operator")
                .then()
                .statusCode(200);

        List<String> seeds = anyone().header("X-API-Key", LowLimitsProfile.KEY)
                .get("/puzzles?limit=100")
                .path("items.findAll { it.seed }.seed");
        assertThat(seeds).containsExactly("operator");
    }

    private static RequestSpecification anyone() {
        return given().header("X-Forwarded-For", LowLimitsProfile.newAddress()).contentType("application/json");
    }
}
