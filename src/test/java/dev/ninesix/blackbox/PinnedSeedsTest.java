package dev.ninesix.blackbox;

import static dev.ninesix.blackbox.Http.get;
import static dev.ninesix.blackbox.Http.items;
import static dev.ninesix.blackbox.Http.ok;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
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
            "size=6",
            "size=16&difficulty=easy",
            "type=killer&mixWith=anti-knight",
            "type=anti-knight&unique=false",
            "type=shestoku&size=12&unique=true",
            "type=shestoku&layout=islands&size=42");

    @Test
    void theSeedsGiveThePinnedPuzzles() throws IOException, NoSuchAlgorithmException {
        Stream<String> types = items(ok(get("/types"))).stream()
                .map(entry -> "type=" + entry.get("type").asText());
        StringBuilder pins = new StringBuilder();
        for (String query : Stream.concat(types, FURTHER.stream()).toList()) {
            ObjectNode puzzle = (ObjectNode) ok(get("/puzzles/generate?seed=pin&includeSolution=true&" + query));
            puzzle.remove(List.of("id", "createdAt"));
            byte[] digest = MessageDigest.getInstance("SHA-256")
                    .digest(puzzle.toString().getBytes(StandardCharsets.UTF_8));
            pins.append(HexFormat.of().formatHex(digest, 0, 12))
                    .append(' ')
                    .append(query)
                    .append('\n');
        }
        Golden.check("src/test/resources/pinned-seeds.txt", pins.toString(), PinnedSeedsTest.class);
    }
}
