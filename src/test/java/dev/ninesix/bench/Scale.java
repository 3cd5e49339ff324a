package dev.ninesix.bench;

import dev.ninesix.drill.Reply;
import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.sql.SQLException;
import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Times the library, a leaderboard and a player with 10,000 attempts over HTTP, among a million puzzles and a million
 * attempts and among a tenth of each. The two services are asked in turn, so whatever else the machine does slows both
 * alike. Arguments: stored puzzles (default 1,000,000) and times on the daily (100,000, most with ten further attempts).
 * The exit status is 1 if a target is missed.
 */
public final class Scale {
    private static final int WARM_UP = 300;
    private static final int SAMPLES = 200;
    private static final double MOST_RATIO = 3;
    private static final double MOST_MILLIS = 20;
    private static final int PAGE = 20;

    private Scale() {}

    public static void main(String[] args) throws IOException, InterruptedException, SQLException {
        int puzzles = args.length > 0 ? Integer.parseInt(args[0]) : 1_000_000;
        int times = args.length > 1 ? Integer.parseInt(args[1]) : 100_000;
        int missed = 0;
        try (ScaleSite small = new ScaleSite(puzzles / 10, times / 10);
                ScaleSite large = new ScaleSite(puzzles, times)) {
            System.out.printf("Loading %,d puzzles and %,d times, and a tenth of that%n", puzzles, times);
            small.fill();
            large.fill();
            System.out.printf(
                    "%-36s %12s %12s %6s %9s%n", "milliseconds", "tenth median", "full median", "ratio", "full p99");
            for (Question question : questions()) {
                missed += measure(question, small, large) ? 0 : 1;
            }
            Reply calibration = large.service()
                    .send(large.asOperator(large.service().request("/calibration")))
                    .join();
            System.out.printf(
                    "The operator's calibration: %d in %d ms%n",
                    calibration.status(), calibration.time().toMillis());
            missed += calibration.status() == 200 ? 0 : 1;
        }
        System.exit(missed == 0 ? 0 : 1);
    }

    private static List<Question> questions() {
        return List.of(
                page("browse", site -> "/puzzles", PAGE),
                page("browse a type", site -> "/puzzles?type=hyper", PAGE),
                page("browse a difficulty", site -> "/puzzles?difficulty=easy", PAGE),
                page("browse a type and a difficulty", site -> "/puzzles?type=hyper&difficulty=easy", PAGE),
                page("browse a kind that is rare and old", site -> "/puzzles?" + ScaleSite.RARE_KIND, 1),
                page("browse the oldest puzzles", site -> "/puzzles?cursor=" + site.deepCursor(), PAGE),
                new Question(
                        "the daily",
                        site -> site.service().request("/puzzles/daily"),
                        (site, answer) -> answer.containsKey("challenge")),
                page("a leaderboard's first page", ScaleSite::leaderboard, PAGE),
                new Question(
                        "that page with the last player's rank",
                        site -> site.service()
                                .request(site.leaderboard())
                                .header("Authorization", "Bearer " + ScaleSite.SLOWEST_PLAYERS_TOKEN),
                        (site, answer) -> answer.getJsonObject("me").getInteger("rank") == site.times()),
                own(
                        "a history",
                        "attempts",
                        answer -> answer.getJsonArray("items").size() == PAGE),
                own(
                        "its one paused attempt, the oldest",
                        "attempts?status=paused",
                        answer -> answer.getJsonArray("items").size() == 1),
                own(
                        "statistics and streaks",
                        "stats",
                        answer -> answer.getInteger("solved") == 9000 && answer.getInteger("longestStreak") == 1000),
                new Question(
                        "the next puzzle by difficulty",
                        site -> site.asVeteran("/players/me/next?type=hyper&difficulty=easy"),
                        ScaleSite::wasInTheLibrary),
                new Question(
                        "the next puzzle by minutes",
                        site -> site.asVeteran("/players/me/next?minutes=7"),
                        ScaleSite::wasInTheLibrary),
                own(
                        "a month's calendar",
                        "calendar?month=" + YearMonth.now(ZoneOffset.UTC).minusMonths(1),
                        answer -> answer.encode().split("solved", -1).length > 28),
                new Question(
                        "their history in a pack",
                        site -> site.asVeteran("/players/me/attempts?packId=" + site.pack()),
                        (site, answer) -> answer.containsKey("items")),
                new Question(
                        "the page around a player",
                        site -> site.service()
                                .request(site.leaderboard() + "?around=me")
                                .header("Authorization", "Bearer token-777"),
                        (site, answer) ->
                                answer.getJsonArray("items").getValue(9).equals(answer.getValue("me"))),
                page("twenty friends' times", site -> site.leaderboard() + "?players=" + friends(), PAGE),
                new Question(
                        "the daily's statistics",
                        site -> site.service().request(site.leaderboard().replace("leaderboard", "stats")),
                        (site, answer) ->
                                answer.getInteger("solved") == site.times() && answer.containsKey("medianMillis")),
                page("the list of packs", site -> "/packs", 1),
                new Question(
                        "a pack of twenty, with solutions",
                        site -> site.service().request("/packs/" + site.pack() + "?includeSolution=true"),
                        (site, answer) -> answer.getJsonArray("puzzles").size() == PAGE),
                new Question(
                        "an export of eleven attempts",
                        site -> site.service()
                                .request("/players/me/export")
                                .header("Authorization", "Bearer token-777"),
                        (site, answer) -> answer.getJsonArray("attempts").size() == 11),
                new Question(
                        "a save",
                        site -> site.asVeteran(site.veteransAttempt())
                                .header("Content-Type", "application/json")
                                .PUT(BodyPublishers.ofString("{\"state\": {\"undo\": []}}")),
                        (site, answer) -> answer.containsKey("state")),
                new Question(
                        "a start of the daily",
                        site -> start(site, site.newPlayer()),
                        (site, answer) -> answer.containsKey("startedAt")),
                new Question("a finish of it", Scale::finish, (site, answer) -> answer.getBoolean("ranked")),
                new Question(
                        "an offline solve of it",
                        Scale::handIn,
                        (site, answer) ->
                                answer.getJsonArray("items").getJsonObject(0).containsKey("fasterThan")),
                press("pause", "paused"),
                press("resume", "playing"),
                new Question(
                        "rename",
                        site -> site.asVeteran("/players/me")
                                .setHeader("Content-Type", "application/json")
                                .method("PATCH", BodyPublishers.ofString("{\"name\": \"Zoe\"}")),
                        (site, answer) -> answer.getString("name").equals("Zoe")));
    }

    private static Question own(String name, String path, Predicate<JsonObject> isRight) {
        return new Question(
                name, site -> site.asVeteran("/players/me/" + path), (site, answer) -> isRight.test(answer));
    }

    /** A repeat locks and writes the row as the first press does. */
    private static Question press(String button, String status) {
        return new Question(
                button,
                site -> site.asVeteran(site.veteransAttempt() + "/" + button).POST(BodyPublishers.noBody()),
                (site, answer) -> answer.getString("status").equals(status));
    }

    private static String friends() {
        return IntStream.rangeClosed(2, PAGE + 1)
                .mapToObj(
                        n -> DigestUtils.md5Hex("player" + n).replaceFirst("(.{8})(.{4})(.{4})(.{4})", "$1-$2-$3-$4-"))
                .collect(Collectors.joining(","));
    }

    private static HttpRequest.Builder start(ScaleSite site, String player) {
        return site.service()
                .request("/puzzles/" + site.dailyId() + "/attempts", "")
                .header("Authorization", player);
    }

    private static HttpRequest.Builder finish(ScaleSite site) {
        String player = site.newPlayer();
        site.answer(start(site, player));
        return site.service()
                .request(
                        "/puzzles/" + site.dailyId() + "/attempts/me/finish",
                        "{\"board\": " + site.dailysSolution() + "}")
                .header("Authorization", player);
    }

    private static HttpRequest.Builder handIn(ScaleSite site) {
        String solves =
                "{\"solves\": [{\"puzzleId\": \"%s\", \"board\": %s, \"activeMillis\": 900000, \"finishedAt\": \"%s\"}]}"
                        .formatted(site.dailyId(), site.dailysSolution(), Instant.now());
        return site.service().request("/players/me/solves", solves).header("Authorization", site.newPlayer());
    }

    private static Question page(String name, Function<ScaleSite, String> path, int items) {
        return new Question(
                name,
                site -> site.service().request(path.apply(site)),
                (site, answer) -> answer.getJsonArray("items").size() == items);
    }

    private static boolean measure(Question question, ScaleSite small, ScaleSite large) {
        List<ScaleSite> sites = List.of(small, large);

        double[][] millis = new double[2][SAMPLES];
        for (int sample = -WARM_UP; sample < SAMPLES; sample++) {
            for (int i = 0; i < 2; i++) {
                Reply reply = sites.get(i)
                        .service()
                        .send(question.request().apply(sites.get(i)))
                        .join();
                if (reply.status() != 200 || !question.isRight().test(sites.get(i), reply.json())) {
                    throw new IllegalStateException(question.name() + " answered " + reply.body());
                }
                millis[i][Math.max(0, sample)] = reply.time().toNanos() / 1e6;
            }
        }
        Arrays.stream(millis).forEach(Arrays::sort);
        double tenth = millis[0][SAMPLES / 2];
        double full = millis[1][SAMPLES / 2];
        boolean met = full < MOST_MILLIS && full <= MOST_RATIO * tenth;
        System.out.printf(
                "%-38s %10.1f %12.1f %6.2f %9.1f%s%n",
                question.name(), tenth, full, full / tenth, millis[1][SAMPLES * 99 / 100], met ? "" : "  MISSED");
        return met;
    }

    /** Making a request may take others first, which are not timed. */
    private record Question(
            String name,
            Function<ScaleSite, HttpRequest.Builder> request,
            BiPredicate<ScaleSite, JsonObject> isRight) {}
}
