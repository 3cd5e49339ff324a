package dev.ninesix.library;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.POJONode;
import dev.ninesix.document.DocumentReader;
import dev.ninesix.document.Field;
import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.model.Board;
import dev.ninesix.model.Puzzle;
import java.util.List;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * The jsonb of a row, in format 1. A field may be added within a format, since a reader skips what it does not know.
 * Any other change takes a new format, and a reader for each one that was ever written.
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
@JsonIgnoreProperties(ignoreUnknown = true)
record PuzzleContent(
        JsonNode puzzle,
        List<Integer> solution,
        boolean unique,
        @Nullable Double rating,
        @Nullable Double effort,
        @Nullable List<String> techniques,
        @Nullable String seed,
        @Nullable List<String> mixWith,
        @Nullable Integer generator,
        @Nullable String title,
        @Nullable String author,
        @Nullable String sourceId) {
    static final short FORMAT = 1;

    private static final ObjectMapper JSON = new ObjectMapper();

    static PuzzleContent of(StoredPuzzle stored) {
        StoredGrade grade = stored.grade();
        Provenance provenance = stored.provenance();
        Provenance.Handmade handmade = provenance.credit();
        return new PuzzleContent(
                new POJONode(PuzzleDocument.of(stored.puzzle())),
                PuzzleDocument.values(stored.solution()),
                stored.unique(),
                grade == null ? null : grade.rating(),
                grade == null ? null : grade.effort(),
                grade == null ? null : grade.techniques(),
                provenance instanceof Provenance.Seeded seeded ? seeded.seed() : null,
                handmade == null ? provenance.mixWith() : null,
                provenance.generator(),
                handmade == null ? null : handmade.title(),
                handmade == null ? null : handmade.author(),
                stored.challenge().map(Provenance.Challenge::sourceId).orElse(null));
    }

    static PuzzleContent parse(String json) {
        return Uncheck.get(() -> JSON.readValue(json, PuzzleContent.class));
    }

    String toJson() {
        return Uncheck.get(() -> JSON.writeValueAsString(this));
    }

    Puzzle toPuzzle() {
        return DocumentReader.unlimited().puzzle(Field.root(puzzle));
    }

    Board solutionBoard() {
        return Board.of(solution.stream().mapToInt(Integer::intValue).toArray());
    }
}
