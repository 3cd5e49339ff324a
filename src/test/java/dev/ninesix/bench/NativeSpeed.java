package dev.ninesix.bench;

import dev.ninesix.drill.Postgres;
import dev.ninesix.drill.Reply;
import dev.ninesix.drill.Service;
import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;

/**
 * Gives the same batches to the jar and to a native image, each with one search thread, and prints the ratio of their
 * times. Arguments: the image, and any files with a puzzle a line to solve. The exit status is 1 if the target is missed.
 */
public final class NativeSpeed {
    private static final int WARM_UP_ROUNDS = 5;
    private static final int ROUNDS = 5;
    private static final double MOST_RATIO = 2;

    private NativeSpeed() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length == 0 || !Files.isExecutable(Path.of(args[0]))) {
            throw new IOException("name the native image first, such as target/ninesix-2.0.0-runner");
        }
        List<Work> works = new ArrayList<>(List.of(
                generating("classic", "hard", 400),
                generating("killer", "expert", 40),
                generating("kropki", "expert", 150),
                generating("shestoku", "hard", 80)));
        for (String file : Arrays.copyOfRange(args, 1, args.length)) {
            works.add(solving(Path.of(file)));
        }
        int missed = 0;
        try (Postgres one = new Postgres();
                Postgres another = new Postgres();
                Service jar = Service.start(oneThread(one));
                Service image = Service.startImage(args[0], oneThread(another))) {
            System.out.printf("%-36s %10s %10s %6s%n", "milliseconds", "JVM", "native", "ratio");
            for (Work work : works) {
                missed += measure(work, jar, image) ? 0 : 1;
            }
        }
        System.exit(missed == 0 ? 0 : 1);
    }

    private static Map<String, String> oneThread(Postgres postgres) {
        Map<String, String> environment = new HashMap<>(postgres.environment());
        environment.put("NINESIX_SEARCH_THREADS", "1");
        return environment;
    }

    private static Work generating(String type, String difficulty, int count) {
        return new Work(
                "generate " + count + " " + difficulty + " " + type,
                (service, round) -> service.post(
                        "/puzzles/batch/generate",
                        JsonObject.of("type", type, "difficulty", difficulty, "seed", "round " + round, "count", count)
                                .encode()));
    }

    private static Work solving(Path file) throws IOException {
        String lines = Files.readString(file);
        return new Work(
                "solve " + file.getFileName(),
                (service, round) -> service.send(service.request("/puzzles/batch/solve")
                                .header("Content-Type", "text/plain")
                                .POST(BodyPublishers.ofString(lines)))
                        .join());
    }

    /** Prints the total of the rounds after the warm-up, in which the two take turns. */
    private static boolean measure(Work work, Service jar, Service image) {
        long jvmMillis = 0;
        long nativeMillis = 0;
        for (int round = -WARM_UP_ROUNDS; round < 0; round++) {
            work.millis(jar, round);
        }
        for (int round = 0; round < ROUNDS; round++) {
            jvmMillis += work.millis(jar, round);
            nativeMillis += work.millis(image, round);
        }
        double ratio = (double) nativeMillis / jvmMillis;
        System.out.printf(
                Locale.ROOT,
                "%-36s %10d %10d %6.2f%s%n",
                work.name(),
                jvmMillis / ROUNDS,
                nativeMillis / ROUNDS,
                ratio,
                ratio <= MOST_RATIO ? "" : "  MISSED");
        return ratio <= MOST_RATIO;
    }

    private record Work(String name, BiFunction<Service, Integer, Reply> batch) {
        long millis(Service service, int round) {
            Reply reply = batch.apply(service, round);
            if (reply.status() != 200 || reply.body().contains("\"problem\"")) {
                throw new IllegalStateException(name + " had a failure: " + reply.body());
            }
            return reply.time().toMillis();
        }
    }
}
