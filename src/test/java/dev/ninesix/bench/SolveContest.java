package dev.ninesix.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.drill.Service;
import dev.ninesix.format.Importer;
import dev.ninesix.format.Samples;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Outcome;
import dev.ninesix.model.Puzzle;
import dev.ninesix.play.Engine;
import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A batch of lines, read, solved and sent, against the solver on one thread with the puzzles read beforehand. Both
 * count to two solutions, and go round the puzzles until there is enough work to time.
 */
final class SolveContest implements HttpLoad.Contest {
    private static final long ENGINE_NANOS = 2_000_000_000L;
    private static final int LARGEST_BODY = 15_000_000;
    private static final int GENERATED = 200;

    private final Service service;
    private final List<String> lines;
    private final List<Puzzle> puzzles;

    SolveContest(Service service, List<String> lines) {
        this.service = service;
        this.lines = lines.stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .toList();
        puzzles = this.lines.stream()
                .map(line ->
                        Importer.readOne(line, Samples.DEFAULT_LIMITS).puzzles().getFirst())
                .toList();
    }

    /** Expert puzzles of the type: a classic as its 81 digits, and any other as its document. */
    static SolveContest ofGenerated(Service service, PuzzleType type) {
        String request = JsonObject.of("type", type.slug(), "difficulty", "expert", "seed", "load", "count", GENERATED)
                .encode();
        return new SolveContest(
                service,
                service.post("/puzzles/batch/generate", request)
                        .body()
                        .lines()
                        .map(line -> new JsonObject(line).getJsonObject("puzzle"))
                        .map(puzzle -> type == PuzzleType.CLASSIC
                                ? puzzle.getJsonArray("givens").stream()
                                        .map(String::valueOf)
                                        .collect(Collectors.joining())
                                : JsonObject.of(
                                                "type",
                                                type.slug(),
                                                "givens",
                                                puzzle.getValue("givens"),
                                                "constraints",
                                                puzzle.getValue("constraints"))
                                        .encode())
                        .toList());
    }

    @Override
    public double target() {
        return BATCH_TARGET;
    }

    @Override
    public HttpLoad.Rates round(int number) throws IOException {
        List<Outcome> outcomes = new ArrayList<>();
        int characters = 0;
        long start = System.nanoTime();
        for (int i = 0;
                System.nanoTime() - start < ENGINE_NANOS && characters < LARGEST_BODY;
                i = (i + 1) % lines.size()) {
            outcomes.add(Engine.solve(puzzles.get(i), 2, Budget.of(Budget.DEFAULT_STEPS))
                    .outcome());
            characters += lines.get(i).length() + 1;
        }
        long engineNanos = System.nanoTime() - start;

        byte[] body = IntStream.range(0, outcomes.size())
                .mapToObj(i -> lines.get(i % lines.size()))
                .collect(Collectors.joining("\n"))
                .getBytes(UTF_8);
        long sentAt = System.nanoTime();
        byte[] reply = post(body);
        long routeNanos = System.nanoTime() - sentAt;
        List<String> sent = new String(reply, UTF_8)
                .lines()
                .map(line -> new JsonObject(line).getString("outcome", line))
                .toList();
        if (!sent.equals(outcomes.stream().map(Outcome::slug).toList())) {
            throw new IllegalStateException("the batch differs from the solver: "
                    + sent.stream().distinct().limit(3).toList());
        }
        return HttpLoad.Rates.of(sent.size(), routeNanos, engineNanos);
    }

    /** On a plain socket: the JDK's HttpClient takes more of the cores that it shares with the service. */
    private byte[] post(byte[] body) throws IOException {
        HttpURLConnection connection =
                (HttpURLConnection) service.uri("/puzzles/batch/solve").toURL().openConnection();
        connection.setRequestProperty("Content-Type", "text/plain");
        connection.setRequestProperty("Accept", "application/x-ndjson");
        connection.setDoOutput(true);
        connection.setFixedLengthStreamingMode(body.length);
        try (OutputStream out = connection.getOutputStream()) {
            out.write(body);
        }
        try (InputStream in = connection.getInputStream()) {
            return in.readAllBytes();
        }
    }
}
