package dev.ninesix.api.http;

import static dev.ninesix.api.http.LowLimitsProfile.BATCH_PUZZLES;
import static dev.ninesix.api.http.LowLimitsProfile.COSTLY_A_MINUTE;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ninesix.runtime.ProblemException;
import dev.ninesix.runtime.Settings;
import io.quarkus.test.junit.QuarkusTest;
import io.quarkus.test.junit.TestProfile;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

@QuarkusTest
@TestProfile(LowLimitsProfile.class)
class ChargesTest {
    private static final String BOARD = "{\"puzzle\": {\"size\": 4}, \"board\": \"1...............\"}";

    private final String address = LowLimitsProfile.newAddress();

    @Inject
    Settings settings;

    @Test
    void eachPuzzleOfABatchIsPaidForAfterwards() {
        String batch = "{\"size\": 4, \"count\": %d}".formatted(BATCH_PUZZLES);

        assertThat(client().body(batch)
                        .post("/puzzles/batch/generate")
                        .asString()
                        .lines())
                .hasSize(BATCH_PUZZLES)
                .allMatch(line -> line.contains("givens"));

        Response next = client().body(batch).post("/puzzles/batch/generate");
        assertThat(next.statusCode()).isEqualTo(429);
        assertThat(Integer.parseInt(next.header("Retry-After"))).isGreaterThan(180);
        assertThat(client().body(BOARD).post("/puzzles/conflicts").statusCode()).isEqualTo(200);
    }

    @Test
    void batchesSideBySideCannotOweMoreThanOne() {
        ClientQuota quota = new ClientQuota(settings);
        IntStream.range(0, COSTLY_A_MINUTE + BATCH_PUZZLES).forEach(item -> quota.oweForItems(1));

        assertThatThrownBy(() -> quota.oweForItems(1)).isInstanceOf(ProblemException.class);
    }

    @Test
    void timeIsChargedHoweverItIsDivided() {
        ClientQuota quota = new ClientQuota(settings);
        IntStream.range(0, 10 * (COSTLY_A_MINUTE - 1))
                .forEach(run -> quota.oweForTime(Duration.ofMillis(100).toNanos()));
        quota.payForSearch();

        assertThatThrownBy(quota::payForSearch).isInstanceOf(ProblemException.class);
    }

    @Test
    void aFileCostsAsMuchAsTheBodiesThatItWouldFill() {
        String file = "1..4.3....2.4..1\n" + "# a comment\n".repeat(100_000);

        assertThat(client().contentType("text/plain")
                        .body(file)
                        .post("/puzzles/import")
                        .statusCode())
                .isEqualTo(200);
        assertThat(client().body(BOARD).post("/puzzles/solve").statusCode()).isEqualTo(429);
    }

    @Test
    void aBookThatIsRefusedPaysForThePuzzlesThatItMade() {
        String sections = String.join(
                ",",
                Collections.nCopies(
                        COSTLY_A_MINUTE, "{\"generate\": {\"size\": 16, \"difficulty\": \"easy\"}, \"count\": 1}"));
        String tooTight = "{\"title\": \"T\", \"page\": \"a5\", \"perPage\": 6, \"sections\": [" + sections + "]}";

        assertThat(client().body(tooTight).post("/books").statusCode()).isEqualTo(422);
        assertThat(client().body(BOARD).post("/puzzles/solve").statusCode()).isEqualTo(429);
    }

    @Test
    void candidatesAreCostly() {
        assertThat(IntStream.rangeClosed(0, COSTLY_A_MINUTE)
                        .map(call ->
                                client().body(BOARD).post("/puzzles/candidates").statusCode()))
                .containsExactly(200, 200, 200, 200, 429);
    }

    @Test
    void aRouteCostsTheSameHoweverItIsSpelled() {
        List<String> paths =
                List.of("/puzzles/solve/", "/puzzles/solve;c", "/puzzles/%73olve", "/puzzles//solve", "/puzzles/solve");

        assertThat(paths)
                .map(path -> client().urlEncodingEnabled(false)
                        .body(BOARD)
                        .post(path)
                        .statusCode())
                .containsExactly(200, 200, 200, 200, 429);
    }

    @Test
    void aDailyIsCostlyOnlyIfItMustBeMadeForTheArchive() {
        List<String> dates =
                List.of("2021-03-01", "2021-03-02", "2021-03-03", "2021-03-04", "2021-03-05", "2021-03-01", "");

        assertThat(dates)
                .map(date -> client().get("/puzzles/daily?difficulty=easy&date=" + date)
                        .statusCode())
                .containsExactly(200, 200, 200, 200, 429, 200, 200);
    }

    private RequestSpecification client() {
        return given().header("X-Forwarded-For", address).contentType("application/json");
    }
}
