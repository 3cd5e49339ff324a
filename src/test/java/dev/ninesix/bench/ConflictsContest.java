package dev.ninesix.bench;

import dev.ninesix.drill.Service;
import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Judging a full classic board that comes with its puzzle, against the cheapest route that the server has. */
final class ConflictsContest implements HttpLoad.Contest {
    private static final List<String> WRK =
            List.of("wrk", "--threads=1", "--connections=64", "--duration=4s", "--timeout=30s");
    private static final Pattern RATE = Pattern.compile("Requests/sec:\\s+([0-9.]+)");

    private final Service service;
    private final String body;

    ConflictsContest(Service service) {
        this.service = service;
        JsonObject made =
                service.get("/puzzles/generate?seed=load&includeSolution=true").json();
        JsonObject puzzle = JsonObject.of("type", "classic", "givens", made.getJsonArray("givens"));
        body = JsonObject.of("puzzle", puzzle, "board", made.getJsonArray("solution"))
                .encode();
        if (!service.post("/puzzles/conflicts", body).json().getBoolean("solved", false)) {
            throw new IllegalStateException("the board is not judged to be solved: " + body);
        }
    }

    @Override
    public double target() {
        return 0.5;
    }

    @Override
    public HttpLoad.Rates round(int number) throws IOException, InterruptedException {
        Path script = Files.writeString(Path.of("target", "conflicts.lua"), """
                wrk.method = "POST"
                wrk.headers["Content-Type"] = "application/json"
                wrk.body = [==[%s]==]
                """.formatted(body));
        return new HttpLoad.Rates(
                rate("--script=" + script, service.uri("/puzzles/conflicts").toString()),
                rate(service.uri("/types/classic").toString()));
    }

    private static double rate(String... arguments) throws IOException, InterruptedException {
        Process wrk = new ProcessBuilder(
                        Stream.concat(WRK.stream(), Stream.of(arguments)).toList())
                .redirectErrorStream(true)
                .start();
        String report = new String(wrk.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        Matcher rate = RATE.matcher(report);
        if (wrk.waitFor() != 0 || report.contains("Non-2xx") || report.contains("Socket errors") || !rate.find()) {
            throw new IllegalStateException("not every request succeeded:\n" + report);
        }
        return Double.parseDouble(rate.group(1));
    }
}
