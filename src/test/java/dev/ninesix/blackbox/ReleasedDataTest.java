package dev.ninesix.blackbox;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.quarkus.test.junit.QuarkusMock;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.specification.RequestSpecification;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import org.flywaydb.core.Flyway;
import org.json.JSONException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.skyscreamer.jsonassert.JSONAssert;
import org.skyscreamer.jsonassert.JSONCompareMode;

/**
 * The database that each release wrote takes the place of the running service's, is migrated, and must give the answers
 * that the release gave. Ids are random, so a request that gets a stored id has found it by its lookup key.
 */
@QuarkusTest
class ReleasedDataTest {
    @Inject
    Flyway flyway;

    @BeforeEach
    void setTheOtherTestsDataAside() throws SQLException {
        execute("alter schema public rename to set_aside; create schema public");
    }

    @AfterEach
    void bringItBack() throws SQLException {
        execute("drop schema public cascade; alter schema set_aside rename to public");
    }

    @ParameterizedTest
    @MethodSource("dev.ninesix.blackbox.Release#all")
    void aReleasesDatabaseMigratesAndGivesItsAnswers(Release release) throws IOException, SQLException, JSONException {
        execute(Files.readString(release.file("database.sql")));
        String secret = challengeSecret();

        flyway.migrate();

        assertThat(flyway.info().applied())
                .as("a released migration is never edited or removed")
                .allMatch(migration -> migration.getState().isResolved() && migration.isChecksumMatching());
        assertThat(challengeSecret()).isEqualTo(secret);
        List<String> exchanges = Files.readAllLines(release.file("answers.jsonl"));
        assertThat(exchanges).isNotEmpty();
        for (String exchange : exchanges) {
            replay(Http.parse(exchange), release);
        }
    }

    @ParameterizedTest
    @MethodSource("dev.ninesix.blackbox.Release#all")
    void aReleasesPuzzlesGainTheirMinutesAndKeepAllElse(Release release) throws IOException, SQLException {
        execute(Files.readString(release.file("database.sql")));
        String rows = """
                select md5(string_agg(concat_ws('|', id, origin, type, difficulty, created_at, period, opens_at, closes_at, format, content,
                                                listed and origin <> 'challenge', case when origin <> 'setter' then lookup_key end),
                                      '' order by id)) from puzzle""";
        String before = select(rows);
        String minutesBefore =
                select("select string_agg(concat(id, '=', to_jsonb(puzzle) ->> 'minutes'), ' ') from puzzle");
        flyway.migrate();

        assertThat(select(rows)).isEqualTo(before);
        assertThat(select(
                        "select count(*) from puzzle where size is null or (minutes is null) <> (difficulty is null)"))
                .isEqualTo("0");

        assertThat(Http.items(Http.ok(Http.get("/puzzles?size=9&minMinutes=0&limit=7"))
                        .get("items")))
                .hasSize(7)
                .allSatisfy(puzzle -> {
                    String stored =
                            minutesBefore.replaceFirst(".*" + puzzle.get("id").asText() + "=(\\S*).*", "$1");
                    assertThat(puzzle.get("minutes").asDouble())
                            .isEqualTo(
                                    stored.isEmpty()
                                            ? Http.ok(Http.withJson("{\"puzzle\": " + puzzle + "}")
                                                            .post("/puzzles/validate"))
                                                    .get("minutes")
                                                    .asDouble()
                                            : Double.parseDouble(stored));
                });
    }

    @ParameterizedTest
    @MethodSource("dev.ninesix.blackbox.Release#all")
    void aReleasesAttemptsShowUpInTheHistory(Release release) throws IOException, SQLException {
        execute(Files.readString(release.file("database.sql")));
        flyway.migrate();

        List<JsonNode> attempts = Files.readAllLines(release.file("answers.jsonl")).stream()
                .map(Http::parse)
                .filter(exchange -> exchange.get("path").asText().endsWith("/attempts/me"))
                .toList();
        assertThat(attempts).isNotEmpty().allSatisfy(exchange -> {
            Contestant player = new Contestant("", exchange.get("token").asText());
            JsonNode result = exchange.at("/answer/result");
            JsonNode item = Http.ok(player.asks().get("/players/me/attempts")).at("/items/0");
            JsonNode stats = Http.ok(player.asks().get("/players/me/stats"));
            boolean solved = !result.isMissingNode();
            boolean inTime = solved && !result.path("unrankedReason").asText().equals("challenge-closed");

            assertThat(exchange.get("path").asText())
                    .contains(item.get("puzzleId").asText());
            assertThat(item.get("status").asText())
                    .isEqualTo(exchange.at("/answer/status").asText(solved ? "solved" : "playing"));
            // Release 1.0.0 had no pauses.
            JsonNode time = solved && exchange.get("answer").has("activeMillis")
                    ? exchange.at("/answer/activeMillis")
                    : result.path("elapsedMillis");
            boolean counts = solved
                    && time.asLong() >= exchange.at("/answer/floorMillis").asLong()
                    && !result.path("unrankedReason").asText().equals("help-used");
            assertThat(stats.at("/byType/0/bestMillis").asText()).isEqualTo(counts ? time.asText() : "");
            assertThat(Http.ok(Http.get(exchange.get("path").asText().replace("attempts/me", "stats")))
                            .get("started")
                            .asInt())
                    .isPositive();
            assertThat(stats.get("longestStreak").asInt()).isEqualTo(inTime ? 1 : 0);
        });
    }

    /** At the time of the recording, since a challenge answers by the clock. Fields may have been added. */
    private void replay(JsonNode exchange, Release release) throws JSONException, IOException, SQLException {
        Instant then = Instant.parse(exchange.get("at").asText());
        QuarkusMock.installMockForType(Clock.fixed(then, ZoneOffset.UTC), Clock.class);
        RequestSpecification request =
                exchange.has("body") ? Http.withJson(exchange.get("body").toString()) : Http.request();
        if (exchange.has("token")) {
            request.header("Authorization", "Bearer " + exchange.get("token").asText());
        }
        String method = exchange.get("method").asText();
        String path = exchange.get("path").asText();

        String answer = request.header("X-API-Key", Http.OPERATOR_KEY)
                .request(method, path)
                .asString();

        ObjectNode recorded = (ObjectNode) exchange.get("answer");
        if (path.startsWith("/puzzles?") && release.isBrokenOnPurpose("GET /puzzles")) {
            // Challenges have left the list. A page that was full then runs on past the recorded items.
            String challenges = select("select string_agg(id, ' ') from puzzle where origin = 'challenge'");
            ((ArrayNode) recorded.get("items"))
                    .removeIf(item -> challenges.contains(item.get("id").asText()));
            if (path.contains("cursor=")) {
                ObjectNode page = (ObjectNode) Http.parse(answer);
                answer = page.set(
                                "items",
                                Http.JSON.valueToTree(Http.items(page.get("items"))
                                        .subList(0, recorded.get("items").size())))
                        .toString();
            }
        }
        if (path.equals("/players/me/stats")
                && release.isBrokenOnPurpose("TypeStats.bestMillis")
                && recorded.at("/byType/0/bestMillis").asLong(1000) < 1000) {
            // The recording's hasty solves no longer set a time.
            ((ObjectNode) recorded.at("/byType/0")).remove(List.of("bestMillis", "medianMillis"));
        }
        JSONAssert.assertEquals(
                "%s %s gave %s%n".formatted(method, path, answer),
                recorded.toString(),
                answer,
                JSONCompareMode.STRICT_ORDER);
    }

    /** No answer shows it, and coming challenges depend on it. */
    private String challengeSecret() throws SQLException {
        return select("select secret from challenge_secret");
    }

    private String select(String query) throws SQLException {
        try (Connection connection = connect();
                Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery(query)) {
            assertThat(row.next()).isTrue();
            return row.getString(1);
        }
    }

    private void execute(String sql) throws SQLException {
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    /** Not the pool's, since a dump changes the settings of its session. */
    private Connection connect() throws SQLException {
        return flyway.getConfiguration().getDataSource().getConnection();
    }
}
