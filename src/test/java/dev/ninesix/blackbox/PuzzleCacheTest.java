package dev.ninesix.blackbox;

import static dev.ninesix.blackbox.Http.OPERATOR_KEY;
import static dev.ninesix.blackbox.Http.generate;
import static dev.ninesix.blackbox.Http.ok;
import static dev.ninesix.blackbox.Http.post;
import static dev.ninesix.blackbox.Http.refused;
import static dev.ninesix.blackbox.Http.request;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ninesix.library.PuzzleCache;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import jakarta.inject.Inject;
import org.junit.jupiter.api.Test;

@QuarkusTest
class PuzzleCacheTest {
    @Inject
    PuzzleCache cache;

    @Test
    void aPuzzleInPlayIsKeptUntilItIsDeleted() {
        String id = generate("{'size': 4}").get("id").asText();
        JsonNode first = ok(conflicts(id));

        assertThat(cache.find(id)).isNotNull();
        assertThat(first.get("cells")).isNotEmpty();
        assertThat(ok(conflicts(id))).isEqualTo(first);

        request()
                .header("X-API-Key", OPERATOR_KEY)
                .delete("/puzzles/" + id)
                .then()
                .statusCode(204);
        refused(conflicts(id), 404);
    }

    private static Response conflicts(String id) {
        return post("/puzzles/conflicts", "{'puzzleId': '%s', 'board': '1111............'}", id);
    }
}
