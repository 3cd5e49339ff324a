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
    void aDraftIsMendedByASuggestionAndExportedWithItsRulesAndSolution() {
        String draft = "{'title': 'Mine', 'rules': 'My words.', 'puzzle': {'size': 4, 'givens': '%s.343412..434321'}}";
        JsonNode analysis = ok(post("/puzzles/analyze", "{'puzzle': '..343412..434321'}"));
        assertThat(analysis.get("count").asInt()).isEqualTo(2);
        assertThat(analysis.at("/suggestions/0").toString())
                .isEqualTo(Http.json("{'cell':'R1C1','value':1,'count':1}"));

        String export = "/puzzles/export?format=fpuzzles&includeSolution=true";
        assertThat(refused(post(export, draft, "."), 422).get("detail").asText())
                .contains("several solutions");
        JsonNode file = ok(post(export, draft, "1"));
        assertThat(file.get("ruleset").asText()).isEqualTo("My words.");
        assertThat(file.get("solution").toString()).isEqualTo("[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1]");
        assertThat(ok(post("/puzzles/export?format=fpuzzles", draft, "1")).has("solution"))
                .isFalse();
        refused(post("/puzzles/export?format=line", draft, "1"), 422);
    }

    @Test
    void anOpenChallengeIsNotExportedWithItsSolutionToAStranger() {
        String id = ok(get("/puzzles/daily")).get("id").asText();
        refused(get("/puzzles/" + id + "/export?format=sudokupad&includeSolution=true"), 401);
    }

    @Test
    void completeFillsSumsUnderACapOnGivens() {
        JsonNode finished = ok(post("/puzzles/complete", """
                {'fillSums': true, 'maxGivens': 4, 'maxMinutes': 60, 'seed': 'a',
                 'puzzle': {'size': 4, 'constraints': [{'kind': 'cage', 'cells': ['R1C1', 'R1C2']}]}}"""));
        assertThat(finished.at("/constraints/0/sum").asInt()).isBetween(3, 7);
        assertThat(finished.get("givens"))
                .filteredOn(value -> value.asInt() > 0)
                .hasSizeLessThanOrEqualTo(4);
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
