package dev.ninesix.blackbox;

import static dev.ninesix.blackbox.Http.CLASSIC;
import static dev.ninesix.blackbox.Http.SOLUTION;
import static dev.ninesix.blackbox.Http.get;
import static dev.ninesix.blackbox.Http.items;
import static dev.ninesix.blackbox.Http.json;
import static dev.ninesix.blackbox.Http.ok;
import static dev.ninesix.blackbox.Http.parse;
import static dev.ninesix.blackbox.Http.post;
import static dev.ninesix.blackbox.Http.refused;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;

@QuarkusTest
class TeachingTest {
    @Test
    void aWalkthroughEndsInTheSolution() {
        JsonNode walkthrough = ok(post("/puzzles/walkthrough", "{'puzzle': '%s'}", CLASSIC));
        char[] board = CLASSIC.toCharArray();
        for (JsonNode placement : walkthrough.findValues("placements").stream()
                .flatMap(each -> items(each).stream())
                .toList()) {
            String cell = placement.get("cell").asText();
            board[(cell.charAt(1) - '1') * 9 + cell.charAt(3) - '1'] =
                    placement.get("value").asText().charAt(0);
        }
        assertThat(walkthrough.get("solved").asBoolean()).isTrue();
        assertThat(new String(board)).isEqualTo(SOLUTION);
    }

    @Test
    void aHintPointsAtMistakesBeforeItTeaches() {
        JsonNode wrong = ok(post("/puzzles/hint", "{'puzzle': '%s', 'board': '1%s'}", CLASSIC, ".".repeat(80)));
        assertThat(wrong).isEqualTo(parse(json("{'mistakes': ['R1C1'], 'steps': []}")));
        JsonNode last = ok(post("/puzzles/hint", "{'puzzle': '%s', 'board': '.%s'}", CLASSIC, SOLUTION.substring(1)));
        assertThat(last.at("/steps/0/placements")).isEqualTo(parse(json("[{'cell': 'R1C1', 'value': 2}]")));
    }

    @Test
    void candidatesAreWhatRaisesNoConflict() {
        JsonNode marks = ok(post(
                        "/puzzles/candidates", "{'puzzle': '1%s', 'board': '.2%s'}", ".".repeat(15), ".".repeat(14)))
                .get("candidates");
        assertThat(items(marks).subList(0, 4)).map(JsonNode::toString).containsExactly("[]", "[]", "[3,4]", "[3,4]");
    }

    @Test
    void everyTypeHasAnEntryAndALesson() {
        for (JsonNode entry : ok(get("/types"))) {
            String type = entry.get("type").asText();
            assertThat(ok(get("/types/" + type))).isEqualTo(entry);
            assertThat(entry.get("rules")).isNotEmpty();
            assertThat(entry.get("offers")).isNotEmpty();
            JsonNode demo = ok(get("/types/" + type + "/demo"));
            assertThat(demo.at("/puzzle/type").asText()).isEqualTo(type);
            assertThat(demo.get("steps")).isNotEmpty();
        }
    }

    @Test
    void aTypeIsFoundByAnyOfItsNames() {
        assertThat(ok(get("/types/X_Sudoku")).get("type").asText()).isEqualTo("diagonal");
        assertThat(ok(get("/types/German%20Whispers")).get("type").asText()).isEqualTo("german-whispers");
        assertThat(refused(get("/types/samurai"), 404).get("detail").asText()).contains("samurai", "kropki");
        refused(get("/types/custom/demo"), 404);
    }
}
