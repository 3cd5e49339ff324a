package dev.ninesix.blackbox;

import static dev.ninesix.blackbox.Http.get;
import static dev.ninesix.blackbox.Http.items;
import static dev.ninesix.blackbox.Http.ok;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A seed gives one puzzle on every machine and build. A change that alters these must raise the generator's version. */
@QuarkusTest
class PinnedSeedsTest {
    private static final List<String> FURTHER = List.of(
            "difficulty=easy",
            "difficulty=hard&symmetry=mirror",
            "difficulty=expert",
            "technique=x-wing",
            "difficulty=extreme",
            "type=kropki&minMinutes=8&maxMinutes=12",
            "size=6",
            "type=thermo&difficulty=hard&maxGivens=0",
            "type=arrow&symmetry=quarter-turn",
            "size=16&difficulty=easy",
            "type=killer&mixWith=anti-knight",
            "type=anti-knight&unique=false",
            "type=shestoku&size=12&unique=true",
            "type=shestoku&layout=islands&size=42");

    /** What a seed decides. A field that is added to the response changes no pin. */
    private static final List<String> PINNED = List.of(
            "type",
            "size",
            "givens",
            "constraints",
            "hexes",
            "pool",
            "difficulty",
            "rating",
            "effort",
            "techniques",
            "unique",
            "seed",
            "mixWith",
            "generator",
            "solution");

    private static final String FILE = "pinned-seeds.txt";
    private static final String HEADING = "generator ";

    @Test
    void theSeedsGiveThePinnedPuzzles() throws IOException, NoSuchAlgorithmException {
        List<String> pins =
                new ArrayList<>(List.of(HEADING + generate("type=classic").get("generator")));
        Stream<String> types = items(ok(get("/types"))).stream()
                .map(entry -> "type=" + entry.get("type").asText());
        for (String query : Stream.concat(types, FURTHER.stream()).toList()) {
            byte[] digest = MessageDigest.getInstance("SHA-256")
                    .digest(generate(query).retain(PINNED).toString().getBytes(StandardCharsets.UTF_8));
            pins.add(HexFormat.of().formatHex(digest, 0, 12) + " " + query);
        }

        Path current = Path.of("src/test/resources", FILE);
        assertKeptOrOutgrown(current, pins);
        for (Release release : Release.all()) {
            assertKeptOrOutgrown(release.file(FILE), pins);
        }
        Golden.check(current.toString(), String.join("\n", pins) + "\n", PinnedSeedsTest.class);
    }

    /** This comes before any rewriting, which may therefore only add pins, unless the version is higher. */
    private static void assertKeptOrOutgrown(Path file, List<String> pins) throws IOException {
        List<String> earlier = Files.readAllLines(file);
        if (version(pins) <= version(earlier)) {
            assertThat(pins)
                    .as("a seed in %s gives another puzzle, which needs a higher Generator.VERSION", file)
                    .containsAll(earlier);
        }
    }

    private static int version(List<String> pins) {
        return Integer.parseInt(pins.getFirst().substring(HEADING.length()));
    }

    private static ObjectNode generate(String query) {
        return (ObjectNode) ok(get("/puzzles/generate?seed=pin&includeSolution=true&" + query));
    }
}
