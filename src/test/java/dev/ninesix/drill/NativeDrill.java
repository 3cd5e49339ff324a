package dev.ninesix.drill;

import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** The native image beside the jar: it starts at once, stays small and makes the same puzzles. */
@EnabledIfSystemProperty(named = "drill.binary", matches = ".+")
class NativeDrill {
    private static final List<String> NATIVE = List.of(Service.BINARY);

    @Test
    void servesAStoredPuzzleWithinHalfASecondOfItsStart() throws Exception {
        try (Postgres postgres = new Postgres()) {
            String id;
            try (Service service = Service.start(postgres.environment())) {
                id = service.post("/puzzles/generate", Requests.generate(1))
                        .json()
                        .getString("id");
            }
            List<Duration> starts = new ArrayList<>();
            for (int run = 0; run < 5; run++) {
                starts.add(timeToPuzzle(NATIVE, postgres, id));
            }
            Duration median = starts.stream().sorted().toList().get(2);
            System.out.printf(
                    "From start to a stored puzzle: native %d ms, JVM %d ms%n",
                    median.toMillis(), timeToPuzzle(Service.JAR, postgres, id).toMillis());
            assertThat(median).isLessThan(Duration.ofMillis(500));
        }
    }

    @Test
    void makesTheJarsPuzzlesInUnder150Megabytes() throws Exception {
        try (Postgres one = new Postgres();
                Postgres another = new Postgres();
                Service jar = new Service(Service.JAR, one.environment()).awaitListening();
                Service image = Service.startImage(Service.BINARY, another.environment())) {
            long peak = 0;
            JsonArray types = new JsonArray(jar.get("/types").body());
            assertThat(types).isNotEmpty();
            for (int index = 0; index < types.size(); index++) {
                for (int seed = 0; seed < 3; seed++) {
                    String path = "/puzzles/generate?includeSolution=true&seed=%d&type=%s"
                            .formatted(seed, types.getJsonObject(index).getString("type"));
                    assertThat(content(image.get(path))).as(path).isEqualTo(content(jar.get(path)));
                    peak = Math.max(peak, image.residentMegabytes());
                }
            }
            System.out.printf("Resident: native %d MB, JVM %d MB%n", peak, jar.residentMegabytes());
            assertThat(peak).isLessThan(150);
        }
    }

    @Test
    void saysWhatToSetWhenItHasNoDatabase() throws Exception {
        try (Service service = Service.launch(Map.of())) {
            assertThat(service.awaitExit()).isNotZero();
            assertThat(service.log()).contains("No database is configured", "QUARKUS_DATASOURCE_JDBC_URL");
        }
    }

    private static Duration timeToPuzzle(List<String> command, Postgres postgres, String id) throws Exception {
        long start = System.nanoTime();
        try (Service service = new Service(command, postgres.environment()).awaitListening()) {
            assertThat(service.get("/puzzles/" + id).verdict()).isEqualTo("200");
            return Duration.ofNanos(System.nanoTime() - start);
        }
    }

    private static JsonObject content(Reply reply) {
        assertThat(reply.verdict()).isEqualTo("200");
        JsonObject puzzle = reply.json();
        puzzle.remove("id");
        puzzle.remove("createdAt");
        return puzzle;
    }
}
