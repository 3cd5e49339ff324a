package dev.ninesix.bench;

import dev.ninesix.drill.Reply;
import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Times the library, a leaderboard and a player with 10,000 attempts over HTTP, with the first two at full size and at a
 * tenth of it. The two services are asked in turn, so whatever else the machine does slows both alike. Arguments: stored
 * puzzles (default 1,000,000) and times (100,000). The exit status is 1 if a target is missed.
 */
public final class Scale {
    private static final int WARM_UP = 300;
    private static final int SAMPLES = 200;
    private static final double MOST_RATIO = 3;
    private static final double MOST_MILLIS = 50;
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
                own("the next puzzle by difficulty", "next?type=hyper&difficulty=easy", Scale::isFromTheLibrary),
                own("the next puzzle by minutes", "next?minutes=7", Scale::isFromTheLibrary),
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

    private static boolean isFromTheLibrary(JsonObject puzzle) {
        return puzzle.getString("seed").equals("scale");
    }

    private static Question page(String name, Function<ScaleSite, String> path, int items) {
        return new Question(
                name,
                site -> site.service().request(path.apply(site)),
                (site, answer) -> answer.getJsonArray("items").size() == items);
    }

    private static boolean measure(Question question, ScaleSite small, ScaleSite large) {
        List<ScaleSite> sites = List.of(small, large);
        List<HttpRequest.Builder> requests =
                sites.stream().map(question.request()).toList();
        double[][] millis = new double[2][SAMPLES];
        for (int sample = -WARM_UP; sample < SAMPLES; sample++) {
            for (int i = 0; i < 2; i++) {
                Reply reply = sites.get(i).service().send(requests.get(i)).join();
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

    private record Question(
            String name,
            Function<ScaleSite, HttpRequest.Builder> request,
            BiPredicate<ScaleSite, JsonObject> isRight) {}
}
