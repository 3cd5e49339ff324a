package dev.ninesix.bench;

import static org.awaitility.Awaitility.await;

import dev.ninesix.drill.Postgres;
import dev.ninesix.drill.Service;
import dev.ninesix.library.PageCursor;
import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A packaged service and a database of its own, filled in bulk with copies of real puzzles and with made-up times. */
final class ScaleSite implements AutoCloseable {
    /** Times are spread over an hour, in no order of their players, and player 1 is the slowest. */
    private static final String ADD_TIMES = """
            with times as (
                select n, md5('player' || n)::uuid as id,
                       case n when 1 then 4000000 else 60000 + n * 7919::bigint %% 3600000 end as millis
                from generate_series(%2$d, %3$d) as n
            ), players as (
                insert into player (id, name, token_hash, created_at)
                select id, 'Player ' || n, sha256(('token-' || n)::bytea), now() from times
            ), attempts as (
                insert into attempt (puzzle_id, player_id, started_at, elapsed_millis, rank)
                select '%1$s', id, now(), millis, 1 from times
            )
            insert into ranked_time (puzzle_id, player_id, elapsed_millis) select '%1$s', id, millis from times""";

    /** What the service would have written as those attempts were made. */
    private static final String ADD_SOLVES = """
            insert into solve
            select puzzle_id, player_id, type, size, difficulty, elapsed_millis,
                   case when period = 'daily' then (opens_at at time zone interval '14 hours')::date end
            from attempt join puzzle on id = puzzle_id where elapsed_millis is not null %s on conflict do nothing;
            insert into puzzle_count select puzzle_id, kind, slot, count(*) from counted_play where true %<s group by 1, 2, 3
            on conflict (puzzle_id, kind, slot) do update set players = excluded.players""";

    private static final String OPERATOR_KEY = "scale";
    private static final List<String> COMMON_TYPES = List.of("classic", "diagonal", "hyper", "anti-knight", "even-odd");
    private static final List<String> COMMON_DIFFICULTIES = List.of("easy", "medium");

    static final String SLOWEST_PLAYERS_TOKEN = "token-1";
    private static final String VETERANS_TOKEN = "token-veteran";
    static final String RARE_KIND = "type=classic&difficulty=hard";

    private final Postgres postgres = new Postgres();
    private final Service service;
    private final int puzzles;
    private final int times;
    private Instant filledAt = Instant.MAX;
    private String pack = "";
    private String daily = "";
    private String solution = "";

    ScaleSite(int puzzles, int times) throws IOException, InterruptedException {
        this.puzzles = puzzles;
        this.times = times;
        try {
            Map<String, String> settings = new HashMap<>(postgres.environment());
            settings.putAll(Map.of("NINESIX_OPERATOR_KEY", OPERATOR_KEY, "NINESIX_CHALLENGE_FLOOR_PER_CELL", "0s"));
            service = Service.start(settings);
        } catch (IOException | InterruptedException | RuntimeException failure) {
            postgres.close();
            throw failure;
        }
    }

    /** The last tenth of the times is left unvacuumed, as on a leaderboard that is still growing. */
    void fill() throws SQLException {
        COMMON_TYPES.forEach(type -> COMMON_DIFFICULTIES.forEach(
                difficulty -> json("/puzzles/generate?seed=scale&type=" + type + "&difficulty=" + difficulty)));
        daily = json("/puzzles/daily").getString("id");
        solution = answer(service.request("/puzzles/solve", "{\"puzzle\": " + json("/puzzles/daily") + "}"))
                .getJsonArray("solution")
                .encode();
        int settled = times - times / 10;
        try (Connection connection = DriverManager.getConnection(postgres.jdbcUrl(), "postgres", "");
                Statement sql = connection.createStatement()) {
            sql.execute("alter table ranked_time set (autovacuum_enabled = false)");
            sql.execute(copyPuzzles());
            // One of a kind, behind all the others: a filter that scanned would have to pass them all.
            String rare = json("/puzzles/generate?seed=scale&" + RARE_KIND).getString("id");
            sql.execute("update puzzle set created_at = '2000-01-01Z' where id = '" + rare + "'");
            sql.execute(ADD_TIMES.formatted(daily, 1, settled));
            sql.execute(addCrowd(settled));
            sql.execute(addVeteran());
            sql.execute(ADD_SOLVES.formatted(""));
            sql.execute("vacuum analyze");
            sql.execute(ADD_TIMES.formatted(daily, settled + 1, times));
            sql.execute(ADD_SOLVES.formatted("and puzzle_id = '" + daily + "'"));
            sql.execute("checkpoint");
        }
        pack = answer(asOperator(service.request(
                        "/packs", "{\"title\": \"Scale\", \"sections\": [{\"generate\": {}, \"count\": 20}]}")))
                .getString("id");
        filledAt = Instant.now();
    }

    Service service() {
        return service;
    }

    int times() {
        return times;
    }

    /** A cursor a hundred puzzles from the oldest. */
    String deepCursor() {
        return new PageCursor(Instant.parse("2020-01-01T00:00:00Z").minusSeconds(puzzles - 100), "0").text();
    }

    HttpRequest.Builder asVeteran(String path) {
        return service.request(path).header("Authorization", "Bearer " + VETERANS_TOKEN);
    }

    HttpRequest.Builder asOperator(HttpRequest.Builder request) {
        return request.header("X-API-Key", OPERATOR_KEY);
    }

    String pack() {
        return pack;
    }

    boolean wasInTheLibrary(JsonObject puzzle) {
        return Instant.parse(puzzle.getString("createdAt")).isBefore(filledAt);
    }

    /** The Authorization header of a player who has played nothing. */
    String newPlayer() {
        return "Bearer "
                + answer(service.request("/players", "{\"name\": \"New\"}")).getString("token");
    }

    String dailyId() {
        return daily;
    }

    String dailysSolution() {
        return solution;
    }

    JsonObject answer(HttpRequest.Builder request) {
        return await().atMost(Duration.ofMinutes(2))
                .pollDelay(Duration.ZERO)
                .pollInSameThread()
                .until(() -> service.send(request).join(), reply -> reply.status() < 300)
                .json();
    }

    String veteransAttempt() {
        JsonObject playing = service.send(asVeteran("/players/me/attempts?status=playing"))
                .join()
                .json();
        return "/puzzles/" + playing.getJsonArray("items").getJsonObject(0).getString("puzzleId") + "/attempts/me";
    }

    String leaderboard() {
        return "/puzzles/" + daily + "/leaderboard";
    }

    /** The copies are made a second apart, back from the start of 2020, and their minutes spread round the original's. */
    private String copyPuzzles() {
        return """
            insert into puzzle (id, lookup_key, origin, type, difficulty, listed, created_at, format, content,
                                size, minutes)
            select left(md5('id' || n), 24), encode(sha256(n::text::bytea), 'base64'), origin, type, difficulty, true,
                   timestamptz '2020-01-01Z' - n * interval '1 second', format, content, size,
                   round((minutes * (0.5 + round %% 101 / 100.0))::numeric, 1)
            from generate_series(0, %1$d / %2$d - 1) as round,
                 (select *, row_number() over (order by created_at) as place from puzzle where origin = 'generated') as original,
                 lateral (select round * %2$d + place as n) as numbered""".formatted(puzzles, COMMON_TYPES.size() * COMMON_DIFFICULTIES.size());
    }

    /**
     * A player with 10,000 attempts, each with a board: a thousand dailies in a row, and puzzles from all over the
     * library, of which a tenth are unsolved and the oldest alone is paused.
     */
    private String addVeteran() {
        return """
            insert into player (id, name, token_hash, created_at)
            values (md5('veteran')::uuid, 'Veteran', sha256('%2$s'), now());

            insert into puzzle (id, lookup_key, origin, type, difficulty, listed, created_at, period, opens_at, closes_at,
                                format, content, size, minutes)
            select left(md5('daily' || n), 24),
                   translate(encode(sha256(convert_to(E'challenge\\ndaily|' || (opens_at at time zone interval '14 hours')::date - n
                                                      || '|classic|medium', 'UTF8')), 'base64'), '+/=', '-_'),
                   origin, type, difficulty, false, created_at, period,
                   opens_at - n * interval '24 hours', closes_at - n * interval '24 hours', format, content, size, minutes
            from puzzle, generate_series(1, 1000) as n where origin = 'challenge';

            insert into attempt (puzzle_id, player_id, started_at, board, paused_at, elapsed_millis, unranked_reason)
            select id, md5('veteran')::uuid, coalesce(opens_at, now() - n * interval '2 hours'), content -> 'solution',
                   case n when 9000 then now() end, millis, case when millis is not null then 'removed' end
            from (select n, left(md5('id' || 1 + n * 7919 %% %1$d), 24) as id from generate_series(1, 9000) as n
                  union all select -n, left(md5('daily' || n), 24) from generate_series(1, 1000) as n) as played
            join puzzle using (id),
            lateral (select case when n < 0 or n %% 9 > 0 then (minutes * (45000 + abs(n) * 31 %% 30000))::bigint end as millis) as timed""".formatted(puzzles, VETERANS_TOKEN);
    }

    /** A service that has just started on a busy machine may ask for patience. Nothing is being timed yet. */
    private JsonObject json(String path) {
        return answer(service.request(path));
    }

    @Override
    public void close() {
        try (postgres) {
            service.close();
        }
    }

    /** Each of the settled players has also solved ten puzzles from all over the library. */
    private String addCrowd(int settled) {
        return """
            insert into attempt (puzzle_id, player_id, started_at, elapsed_millis, unranked_reason)
            select left(md5('id' || 1 + (n * 10 + k) * 7919::bigint %% %1$d), 24), md5('player' || n)::uuid,
                   now() - k * interval '1 day', 60000 + (n * 10 + k) * 31 %% 900000, 'offline'
            from generate_series(1, %2$d) as n, generate_series(1, 10) as k""".formatted(puzzles, settled);
    }
}
