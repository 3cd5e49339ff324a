package dev.ninesix.blackbox;

import static dev.ninesix.blackbox.Http.get;
import static dev.ninesix.blackbox.Http.ok;
import static dev.ninesix.blackbox.Http.post;
import static dev.ninesix.blackbox.Http.refused;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;

@QuarkusTest
class SettingTest {
    private static final String CAGE =
            Http.json("{'type': 'killer', 'constraints': [{'kind': 'cage', 'cells': ['R1C1', 'R1C2'], 'sum': 18}]}");

    @Test
    void analyzeAndValidateNameTheClash() {
        JsonNode clash = ok(post("/puzzles/analyze", "{'puzzle': %s}", CAGE)).get("clash");
        assertThat(clash.get("constraints").toString()).isEqualTo("[0]");
        assertThat(clash.get("explanation").asText()).contains("17 at most");
        assertThat(ok(post("/puzzles/validate", "{'puzzle': %s}", CAGE)).get("clash"))
                .isEqualTo(clash);
        assertThat(refused(post("/puzzles/complete", "{'puzzle': %s}", CAGE), 422)
                        .get("detail")
                        .asText())
                .contains("analyze");
    }

    @Test
    void aDraftIsFinishedAnalysedAndStoredUnlisted() {
        String draft = Http.json(
                "{'size': 6, 'type': 'arrow', 'constraints': [{'kind': 'arrow', 'cells': ['R1C1', 'R2C2', 'R3C3']}]}");
        assertThat(ok(post("/puzzles/analyze", "{'puzzle': %s}", draft))
                        .at("/candidates/0")
                        .toString())
                .isEqualTo("[2,3,4,5,6]");
        JsonNode finished =
                ok(post("/puzzles/complete", "{'puzzle': %s, 'difficulty': 'easy', 'seed': 'unlisted'}", draft));
        JsonNode analysis = ok(post("/puzzles/analyze", "{'puzzle': %s}", finished));
        assertThat(analysis.get("difficulty")).isEqualTo(finished.get("difficulty"));
        assertThat(analysis.get("exact").asBoolean()).isTrue();
        assertThat(analysis.at("/redundant/givens").isArray()).isTrue();

        String id = Http.withJson(Http.json("{'puzzle': %s, 'listed': false}", finished))
                .header("X-API-Key", Http.OPERATOR_KEY)
                .post("/puzzles")
                .path("id");
        assertThat(ok(get("/puzzles/" + id)).get("givens")).isEqualTo(finished.get("givens"));
        assertThat(ok(get("/puzzles?type=arrow")).findValuesAsText("id")).doesNotContain(id);
    }

    @Test
    void analysingAnOpenChallengeIsHelp() {
        refused(
                post(
                        "/puzzles/analyze",
                        "{'puzzleId': %s}",
                        ok(get("/puzzles/daily")).get("id")),
                401);
    }
}
