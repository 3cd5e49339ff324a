package dev.ninesix.drill;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.net.URLEncoder;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Valid requests to every route, each damaged a little, never get a 500. {@code -Ddrill.seed=N} tries others. */
class MutationDrill {
    private static final int REQUESTS = 15_000;
    private static final Pattern TOKEN = Pattern.compile("\"[^\"]*\"|-?\\d+|true|false|\\[[^\\[\\]]*]|\\{[^{}]*}");
    private static final Pattern VALUE = Pattern.compile("(?<==)[^&]*|(?<=/puzzles/|/types/)[^/?]+");
    private static final List<String> ODDITIES = List.of(
            "null",
            "true",
            "0",
            "-1",
            "1",
            "4",
            "6",
            "16",
            "17",
            "64",
            "65",
            "200",
            "1.5",
            "1e999",
            "2147483647",
            "-2147483648",
            "9223372036854775808",
            "[]",
            "[null]",
            "[[]]",
            "{}",
            "\"\"",
            "\" \"",
            "\"\\u0000\"",
            "\"\\ud800\"",
            "\"R0C0\"",
            "\"R9C9\"",
            "\"R99999999999C1\"",
            "\"H0\"",
            "\"H1\"",
            "\"shestoku\"",
            "\"cage\"",
            "\"arrow\"",
            "\"sandwich\"",
            "\"region\"",
            "\"+999999999-12-31\"",
            "\"0000-W00\"",
            "\"' or 1=1\"");

    private final SplittableRandom random = new SplittableRandom(Long.getLong("drill.seed", 96));

    private record Sample(String method, String address, String body) {}

    @Test
    void noDamagedRequestGetsA500() throws Exception {
        try (Postgres postgres = new Postgres()) {
            Map<String, String> environment = new HashMap<>(postgres.environment());
            // A small budget keeps the searches that damage makes hard from taking all the time.
            environment.putAll(Map.of("NINESIX_OPERATOR_KEY", "key", "NINESIX_SEARCH_STEPS", "1000000"));
            try (Service service = Service.start(environment)) {
                mutate(service);
            }
        }
    }

    private void mutate(Service service) {
        List<Sample> samples = samples(service);
        String token = service.post("/players", "{\"name\": \"Ada\"}").json().getString("token");
        Map<Integer, Integer> statuses = new TreeMap<>();
        List<Sample> faults = new ArrayList<>();
        for (int round = 0; round < REQUESTS; round++) {
            Sample sample = damage(pick(samples));
            Reply reply = service.send(service.request(sample.address())
                            .method(sample.method(), BodyPublishers.ofString(sample.body()))
                            .header(
                                    "Content-Type",
                                    sample.address().endsWith("batch/solve") ? "text/plain" : "application/json")
                            .header("Authorization", "Bearer " + token)
                            .header("X-API-Key", "key"))
                    .join();
            statuses.merge(reply.status(), 1, Integer::sum);
            if (reply.status() >= 500
                    || reply.verdict().contains("without")
                    || reply.body().contains("internal-error")) {
                faults.add(sample);
            }
        }
        System.out.printf("%d damaged requests, by status: %s%n", REQUESTS, statuses);
        assertThat(faults).isEmpty();
        assertThat(statuses).containsKeys(200, 400, 404, 422);
    }

    private static List<Sample> samples(Service service) {
        List<Sample> samples = new ArrayList<>();
        JsonArray types = new JsonArray(service.get("/types").body());
        for (int index = 0; index < types.size(); index++) {
            String type = types.getJsonObject(index).getString("type");
            JsonObject puzzle = service.get("/types/" + type + "/demo").json().getJsonObject("puzzle");
            assertThat(puzzle).as("the demo of " + type).isNotNull();
            String body = JsonObject.of("puzzle", puzzle, "board", puzzle.getValue("givens"))
                    .encode();
            for (String verb :
                    List.of("validate", "solve", "conflicts", "candidates", "hint", "walkthrough", "render")) {
                samples.add(new Sample("POST", "/puzzles/" + verb, body));
            }
            samples.add(new Sample(
                    "POST",
                    "/puzzles",
                    JsonObject.of("puzzle", puzzle, "title", "A", "author", "B").encode()));
            samples.add(new Sample("POST", "/puzzles/import", puzzle.encode()));
            samples.add(new Sample("POST", "/puzzles/batch/solve", puzzle.encode()));
            samples.addAll(storedSamples(service, type));
        }
        return samples;
    }

    private static List<Sample> storedSamples(Service service, String type) {
        JsonObject daily = service.get("/puzzles/daily?difficulty=easy").json();
        String stored = "/puzzles/" + daily.getString("id");
        String board = "\"board\": " + daily.getJsonArray("givens").encode();
        String order = "\"type\": \"%s\", \"difficulty\": \"easy\", \"seed\": \"a\", \"listed\": true".formatted(type);
        return List.of(
                new Sample(
                        "POST", "/puzzles/generate", "{" + order + ", \"size\": 9, \"mixWith\": [], \"unique\": true}"),
                new Sample("POST", "/puzzles/batch/generate", "{" + order + ", \"count\": 1, \"offset\": 0}"),
                new Sample("GET", "/puzzles/generate?seed=a&difficulty=easy&symmetry=asymmetric&type=" + type, ""),
                new Sample("GET", "/puzzles?limit=2&difficulty=easy&cursor=&type=" + type, ""),
                new Sample("GET", "/puzzles/daily?date=2020-01-01&difficulty=easy", ""),
                new Sample("GET", "/puzzles/weekly?week=2020-W01&difficulty=easy", ""),
                new Sample("GET", stored + "/image.svg?theme=print&pool=true", ""),
                new Sample("GET", stored + "/export?format=sdk", ""),
                new Sample("GET", stored + "/leaderboard?limit=2&cursor=", ""),
                new Sample("POST", "/players", "{\"name\": \"Ada\"}"),
                new Sample("PATCH", "/players/me", "{\"name\": \"Ada\"}"),
                new Sample("GET", "/players/me/attempts?status=playing&limit=2&cursor=", ""),
                new Sample("GET", "/players/me/next?size=4&minutes=1", ""),
                new Sample("POST", stored + "/attempts", ""),
                new Sample("PUT", stored + "/attempts/me", "{" + board + ", \"notes\": [" + "[1],".repeat(80) + "[]]}"),
                new Sample("POST", stored + "/attempts/me/finish", "{" + board + "}"));
    }

    private Sample damage(Sample sample) {
        if (sample.body().isEmpty()) {
            String oddity = URLEncoder.encode(pick(ODDITIES).replace("\"", "").replace("\\u0000", "\0"), UTF_8);
            return new Sample(sample.method(), replaceOne(sample.address(), VALUE, oddity), "");
        }
        String body = sample.body();
        int at = random.nextInt(body.length());
        String damaged = switch (random.nextInt(8)) {
            case 0 -> body.substring(0, at) + body.substring(Math.min(body.length(), at + 1 + random.nextInt(20)));
            case 1 -> body.substring(0, at) + (char) random.nextInt(128) + body.substring(at + 1);
            case 2, 3, 4 ->
                replaceOne(
                        body,
                        TOKEN,
                        pick(TOKEN.matcher(body).results().toList()).group());
            default -> replaceOne(body, TOKEN, pick(ODDITIES));
        };
        return new Sample(sample.method(), sample.address(), damaged);
    }

    /** Looks from a random place on, so that a value inside a list is as likely as the list. */
    private String replaceOne(String text, Pattern pattern, String replacement) {
        var matcher = pattern.matcher(text);
        MatchResult found =
                matcher.find(random.nextInt(text.length())) || matcher.find(0) ? matcher.toMatchResult() : null;
        return found == null ? text : text.substring(0, found.start()) + replacement + text.substring(found.end());
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
