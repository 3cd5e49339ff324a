package dev.ninesix.challenge;

import static dev.ninesix.blackbox.Contestant.anyone;
import static dev.ninesix.blackbox.Contestant.expect;
import static dev.ninesix.blackbox.Contestant.refusal;
import static dev.ninesix.blackbox.Contestant.solutionOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ninesix.blackbox.Contestant;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class CalendarTest {
    @Test
    void theDailyChangesAtMidnightAndNoCacheKeepsItLonger() {
        SetClock clock = SetClock.installedAt("2022-02-28T12:00:00Z");
        Response noon = anyone().get("/puzzles/daily");
        assertThat(noon.header("Cache-Control")).contains("max-age=3600");

        clock.set("2022-02-28T23:59:30.500Z");
        Response late = anyone().header("If-None-Match", noon.header("ETag")).get("/puzzles/daily");
        assertThat(late.statusCode()).isEqualTo(304);
        assertThat(late.header("Cache-Control")).contains("max-age=29,");

        clock.set("2022-02-28T23:59:59.999Z");
        assertThat(idOf("daily")).isEqualTo(idOf("daily?date=2022-02-28")).isEqualTo(noon.path("id"));

        clock.advance(1);
        Response next = anyone().header("If-None-Match", noon.header("ETag")).get("/puzzles/daily");
        assertThat(expect(200, next).getString("id"))
                .isEqualTo(idOf("daily?date=2022-03-01"))
                .isNotEqualTo(noon.path("id"));
    }

    @ParameterizedTest
    @CsvSource({"2021-01-03, 2020-W53, 2021-W01", "2022-01-02, 2021-W52, 2022-W01", "2024-12-29, 2024-W52, 2025-W01"})
    void theYearsLastWeekEndsOnItsSunday(String sunday, String last, String first) {
        SetClock clock = SetClock.installedAt(sunday + "T23:59:59.999Z");
        assertThat(idOf("weekly")).isEqualTo(idOf("weekly?week=" + last));

        clock.advance(1);
        assertThat(idOf("weekly")).isEqualTo(idOf("weekly?week=" + first)).isNotEqualTo(idOf("weekly?week=" + last));
    }

    @ParameterizedTest
    @CsvSource({"daily?date=2022-06-15, 2022-06-14T10:00:00Z", "weekly?week=2022-W24, 2022-06-12T10:00:00Z"})
    void aChallengeIsHiddenUntilItOpensEvenIfAnotherReplicaHasStoredIt(String query, String opensAt) {
        SetClock clock = SetClock.installedAt(opensAt);
        JsonPath challenge = expect(200, anyone().get("/puzzles/" + query));
        assertThat(challenge.getString("challenge.opensAt")).isEqualTo(opensAt);

        clock.advance(-1);
        Response early = anyone().get("/puzzles/" + query);

        assertThat(refusal(404, early)).isEqualTo("challenge-not-open");
        assertThat(early.header("Cache-Control")).isEqualTo("no-store");
        refusal(404, anyone().get("/puzzles/{id}", challenge.getString("id")));
        refusal(404, Contestant.named("Early").asks().post("/puzzles/{id}/attempts", challenge.getString("id")));
    }

    @ParameterizedTest
    @CsvSource({"daily?date=2022-07-15, 2022-07-16T12:00:00Z", "weekly?week=2020-W53, 2021-01-04T12:00:00Z"})
    void aChallengeRanksAndKeepsItsSolutionUntilTheMomentThatItCloses(String query, String closesAt) {
        SetClock clock = SetClock.installedAt(closesAt);
        clock.advance(-60_001);
        JsonPath challenge = expect(200, anyone().get("/puzzles/" + query));
        String id = challenge.getString("id");
        Contestant inTime = Contestant.named("In time");
        Contestant late = Contestant.named("Late");
        inTime.start(id);
        late.start(id);

        clock.advance(60_000);
        assertThat(inTime.finish(id, solutionOf(challenge)).getMap(""))
                .isEqualTo(Map.of("solved", true, "elapsedMillis", 60_000, "ranked", true, "rank", 1));
        refusal(401, anyone().get("/puzzles/{id}?includeSolution=true", id));

        clock.advance(1);
        assertThat(challenge.getString("challenge.closesAt")).isEqualTo(closesAt);
        assertThat(late.finish(id, solutionOf(challenge)).getString("unrankedReason"))
                .isEqualTo("challenge-closed");
        expect(200, anyone().get("/puzzles/{id}?includeSolution=true", id));
        assertThat(late.leaderboard(id, "").getList("items.name")).containsExactly("In time");
    }

    private static String idOf(String query) {
        return expect(200, anyone().get("/puzzles/" + query)).getString("id");
    }
}
