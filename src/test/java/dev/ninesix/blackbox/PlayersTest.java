package dev.ninesix.blackbox;

import static dev.ninesix.blackbox.Contestant.anyone;
import static dev.ninesix.blackbox.Contestant.expect;
import static dev.ninesix.blackbox.Contestant.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class PlayersTest {
    @Test
    void aNameInAnyScriptComesBackUnchanged() {
        for (String name : List.of(
                "Zoë <b>",
                "Zoe\u0308",
                " padded ",
                "数独の達人",
                "لاعب",
                "Ada\u200F",
                "می\u200Cخواهم",
                "❤\uFE0F",
                "👩\u200D💻",
                "'); drop table player; --",
                "𝒜".repeat(32))) {
            Response me = Contestant.named(name).asks().get("/players/me");

            assertThat(expect(200, me).getString("name")).isEqualTo(name);
        }
    }

    @Test
    void theTokenIsShownOnceAndKeptByNoCache() {
        Response made = anyone().body(Map.of("name", "Ada")).post("/players");
        Contestant ada = new Contestant(made.path("id"), made.path("token"));
        Response me = ada.asks().get("/players/me");

        assertThat(expect(200, me).getMap("")).isEqualTo(Map.of("id", ada.id(), "name", "Ada"));
        assertThat(List.of(made.header("Cache-Control"), me.header("Cache-Control")))
                .containsOnly("no-store");
        assertThat(Contestant.named("Ada").id()).isNotEqualTo(ada.id());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"name": ""}                                  | 422 | 1 to 32
            {"name": "123456789012345678901234567890123"} | 422 | has 33
            {"name": "a\\u0000b"}                         | 422 | U+0000
            {"name": "a\\nb"}                             | 422 | U+000A
            {"name": "a\\ud83d"}                          | 422 | U+D83D
            {"name": "\\ude00\\ud83d"}                    | 422 | U+DE00
            {"name": " \\u3000"}                          | 422 | spaces
            {"name": "\\u200B\\u2060\\uFEFF"}             | 422 | invisible
            {"name": "\\u3164 \\u2800\\uFE0F"}            | 422 | invisible
            {"name": "\\udb40\\udc41"}                    | 422 | invisible
            {"name": "Ada\\u202Eabc"}                     | 422 | U+202E
            {"name": "Ada\\u2067"}                        | 422 | U+2067
            {}                                            | 422 | missing
            {"name": 7}                                   | 400 | a string
            """)
    void aNameThatCannotBeKeptIsRefusedWithItsCause(String body, int status, String cause) {
        var problem = expect(status, anyone().body(body).post("/players"));

        assertThat(problem.getString("detail")).contains(cause);
        assertThat(problem.getString("errors[0].pointer")).isEqualTo("/name");
    }

    @Test
    void onlyALivingPlayersTokenIsAccepted() {
        Contestant ada = Contestant.named("Ada");

        assertThat(refusal(401, anyone().get("/players/me"))).isEqualTo("unauthorized");
        assertThat(refusal(401, new Contestant(ada.id(), ada.id()).asks().get("/players/me")))
                .isEqualTo("invalid-token");
        assertThat(refusal(401, new Contestant("", "e30.e30.e30").asks().get("/players/me")))
                .as("with no issuer set")
                .isEqualTo("invalid-token");
        expect(200, anyone().header("Authorization", "bearer " + ada.token()).get("/players/me"));
        expect(204, ada.asks().accept(Contestant.ONLY_PROBLEMS).delete("/players/me"));
        assertThat(refusal(401, ada.asks().get("/players/me"))).isEqualTo("invalid-token");
    }
}
