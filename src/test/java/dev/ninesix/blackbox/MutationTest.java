package dev.ninesix.blackbox;

import static dev.ninesix.blackbox.Http.CLASSIC;
import static dev.ninesix.blackbox.Http.OPERATOR_KEY;
import static dev.ninesix.blackbox.Http.items;
import static dev.ninesix.blackbox.Http.json;
import static dev.ninesix.blackbox.Http.parse;
import static dev.ninesix.blackbox.Http.refused;
import static dev.ninesix.blackbox.Http.request;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Valid requests, each changed in one place. Whatever comes of it is the client's fault, and is explained. */
@QuarkusTest
class MutationTest {
    private static final int MUTANTS_EACH = 20;
    private static final List<JsonNode> VALUES = items(parse(json("""
            [null, true, 0, -1, 1, 4, 17, 1000, 2147483647, -2147483648, 99999999999999999999, 1.5, 1e400, '', ' ', 'R1C1', 'R4C4',
             'H1', 'H9', 'R0C0', 'cage', 'sandwich', 'jigsaw', 'connector', 'diagonal', 'shestoku', 'hyper', '\\u0000', '\\ud800',
             [], [[]], [null], [1, 2], ['R1C1'], {}, {'q': 0, 'r': 0}, {'kind': 'anti-king'}]""")));

    private static final String SUDOKU = json("""
            {'type': 'custom', 'size': 4, 'givens': [[1,0,0,0], [0,0,0,0], [0,0,0,0], [0,0,0,0]], 'constraints': [
              {'kind': 'cage', 'cells': ['R1C1', 'R1C2'], 'sum': 3}, {'kind': 'diagonal', 'direction': 'main'},
              {'kind': 'sandwich', 'cells': ['R1C1', 'R1C2', 'R1C3', 'R1C4'], 'sum': 5},
              {'kind': 'arrow', 'cells': ['R1C3', 'R1C2', 'R1C1']}, {'kind': 'white-dot', 'cells': ['R1C1', 'R1C2']}]}""");
    private static final String SHESTOKU = json("""
            {'type': 'shestoku', 'pool': [5, 7, 20], 'givens': [0, 0, 0], 'hexes': [{'q': 0, 'r': 0}, {'q': 1, 'r': 0}, {'q': 2, 'r': 0}],
             'constraints': [{'kind': 'connector', 'cells': ['H1', 'H3']}]}""");

    @Test
    void noMutantGetsA500() {
        Random chance = new Random(96);
        for (String verb : List.of("solve", "validate", "conflicts", "candidates", "hint", "walkthrough")) {
            tryMutants("/puzzles/" + verb, json("{'puzzle': %s, 'board': '.2..............'}", SUDOKU), chance);
            tryMutants("/puzzles/" + verb, json("{'puzzle': %s, 'board': [5, 0, 0]}", SHESTOKU), chance);
        }
        tryMutants("/puzzles", json("{'puzzle': '%s', 'title': 'a', 'author': 'b'}", CLASSIC), chance);
        String order = json(
                "'type': 'classic', 'size': 4, 'difficulty': 'easy', 'seed': 's', 'symmetry': 'mirror', 'mixWith': [], 'listed': false");
        tryMutants("/puzzles/generate", "{" + order + "}", chance);
        tryMutants("/puzzles/batch/generate", json("{%s, 'count': 2, 'offset': 1}", order), chance);
    }

    private static void tryMutants(String path, String valid, Random chance) {
        assertThat(send(path, valid.getBytes(StandardCharsets.UTF_8)).statusCode())
                .as(path)
                .isBetween(200, 201);
        for (int i = 0; i < MUTANTS_EACH; i++) {
            byte[] mutant = i % 5 == 0 ? withOtherByte(valid, chance) : withOtherValue(valid, chance);
            Response response = send(path, mutant);
            assertThat(response.statusCode())
                    .as("%s %s", path, new String(mutant, StandardCharsets.UTF_8))
                    .isLessThan(500);
            assertThat(response.asString()).doesNotContain("internal-error");
            if (response.statusCode() >= 400) {
                refused(response, response.statusCode());
            }
        }
    }

    private static Response send(String path, byte[] body) {
        return request()
                .contentType("application/json")
                .header("X-API-Key", OPERATOR_KEY)
                .body(body)
                .post(path);
    }

    private static byte[] withOtherByte(String valid, Random chance) {
        byte[] bytes = valid.getBytes(StandardCharsets.UTF_8);
        bytes[chance.nextInt(bytes.length)] = (byte) chance.nextInt(256);
        return bytes;
    }

    private static byte[] withOtherValue(String valid, Random chance) {
        JsonNode root = parse(valid);
        List<Consumer<JsonNode>> places = new ArrayList<>();
        collect(root, places);
        places.get(chance.nextInt(places.size())).accept(VALUES.get(chance.nextInt(VALUES.size())));
        // Half a surrogate pair can travel only as an escape.
        return root.toString().replace("\ud800", "\\ud800").getBytes(StandardCharsets.UTF_8);
    }

    private static void collect(JsonNode node, List<Consumer<JsonNode>> places) {
        if (node instanceof ObjectNode object) {
            object.fieldNames().forEachRemaining(name -> places.add(value -> object.set(name, value)));
        } else if (node instanceof ArrayNode array) {
            IntStream.range(0, array.size()).forEach(index -> places.add(value -> array.set(index, value)));
        }
        node.forEach(child -> collect(child, places));
    }
}
