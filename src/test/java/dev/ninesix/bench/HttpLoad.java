package dev.ninesix.bench;

import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.drill.Postgres;
import dev.ninesix.drill.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * Loads the packaged service on loopback, and prints each rate as a ratio to its yardstick in the same run. The row for
 * conflicts needs wrk. Arguments: a pattern for the rows to run (default all), and a file with a puzzle a line to solve
 * as well. The exit status is 1 if a target is missed.
 */
public final class HttpLoad {
    /** On two busy cores the JIT compiler needs most of a minute to settle. */
    private static final int WARM_UP_ROUNDS = 14;

    private static final int ROUNDS = 5;

    private HttpLoad() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Pattern wanted = Pattern.compile(args.length > 0 ? args[0] : "");
        int missed = 0;
        try (Postgres postgres = new Postgres();
                Service service = Service.start(postgres.environment())) {
            Map<String, Supplier<Contest>> rows = new LinkedHashMap<>();
            rows.put("conflicts : GET /types/classic", () -> new ConflictsContest(service));
            rows.put("batch/generate hard classics : engine", () -> new GenerateContest(service, PuzzleType.CLASSIC));
            rows.put("batch/generate hard killers : engine", () -> new GenerateContest(service, PuzzleType.KILLER));
            rows.put(
                    "batch/solve expert classics : engine",
                    () -> SolveContest.ofGenerated(service, PuzzleType.CLASSIC));
            rows.put("batch/solve expert killers : engine", () -> SolveContest.ofGenerated(service, PuzzleType.KILLER));
            if (args.length > 1) {
                List<String> lines = Files.readAllLines(Path.of(args[1]));
                rows.put("batch/solve the file : engine", () -> new SolveContest(service, lines));
            }
            rows.keySet().removeIf(name -> !wanted.matcher(name).find());
            System.out.printf(
                    "%-40s %10s %10s %6s %7s%n",
                    "a second, on " + Runtime.getRuntime().availableProcessors() + " cores",
                    "route",
                    "yardstick",
                    "ratio",
                    "target");
            for (var row : rows.entrySet()) {
                missed += measure(row.getKey(), row.getValue().get()) ? 0 : 1;
            }
        }
        System.exit(missed == 0 ? 0 : 1);
    }

    /** Prints the round whose ratio is the median. */
    private static boolean measure(String name, Contest contest) throws IOException, InterruptedException {
        List<Rates> rounds = new ArrayList<>();
        for (int round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
            rounds.add(contest.round(round));
        }
        Rates median = rounds.stream()
                .skip(WARM_UP_ROUNDS)
                .sorted(Comparator.comparingDouble(Rates::ratio))
                .toList()
                .get(ROUNDS / 2);
        boolean met = median.ratio() >= contest.target();
        System.out.printf(
                "%-40s %10.0f %10.0f %6.2f %7.2f%s%n",
                name, median.route(), median.yardstick(), median.ratio(), contest.target(), met ? "" : "  MISSED");
        return met;
    }

    /** A route and its yardstick, which take turns. A round lasts a few seconds, and fails on any wrong answer. */
    interface Contest {
        /** What two cores should make of an engine that had one. */
        double BATCH_TARGET = 1.5;

        double target();

        Rates round(int number) throws IOException, InterruptedException;
    }

    record Rates(double route, double yardstick) {
        /** Of the same items, done both ways. */
        static Rates of(int items, long routeNanos, long yardstickNanos) {
            return new Rates(items * 1e9 / routeNanos, items * 1e9 / yardstickNanos);
        }

        double ratio() {
            return route / yardstick;
        }
    }
}
