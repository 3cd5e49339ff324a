package dev.ninesix.library;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ninesix.document.DocumentReader;
import dev.ninesix.document.Field;
import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.model.Board;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.Refusal;
import dev.ninesix.model.Slugged;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The jsonb of a row, in format 1. A field may be added within a format, since a reader skips what it does not know.
 * Any other change takes a new format, and a reader for each one that was ever written.
 */
@RegisterForReflection
@JsonInclude(JsonInclude.Include.NON_NULL)
record Content(
        PuzzleDocument puzzle,
        List<Integer> solution,
        boolean unique,
        @Nullable Double rating,
        @Nullable Double effort,
        @Nullable List<String> techniques,
        @Nullable String seed,
        @Nullable List<String> mixWith,
        @Nullable Integer generator,
        @Nullable String title,
        @Nullable String author) {

    static final short FORMAT = 1;
    private static final ObjectMapper JSON = new ObjectMapper();

    static String write(StoredPuzzle stored) {
        StoredGrade grade = stored.grade();
        Provenance provenance = stored.provenance();
        Provenance.Seeded seeded = provenance instanceof Provenance.Seeded it ? it : null;
        Provenance.Handmade handmade = provenance instanceof Provenance.Handmade it ? it : null;
        Content content = new Content(
                PuzzleDocument.of(stored.puzzle()),
                PuzzleDocument.values(stored.solution()),
                stored.unique(),
                grade == null ? null : grade.rating(),
                grade == null ? null : grade.effort(),
                grade == null ? null : grade.techniques(),
                seeded == null ? null : seeded.seed(),
                seeded == null ? null : seeded.mixWith(),
                provenance.generatorVersion(),
                handmade == null ? null : handmade.title(),
                handmade == null ? null : handmade.author());
        try {
            return JSON.writeValueAsString(content);
        } catch (JsonProcessingException fault) {
            throw new UncheckedIOException(fault);
        }
    }

    static StoredPuzzle read(PuzzleRow row) {
        if (row.format != FORMAT) {
            throw new IllegalStateException(
                    "puzzle " + row.id + " has format " + row.format + ", from a later release");
        }
        try {
            Field content = Field.parse(row.content.getBytes(StandardCharsets.UTF_8));
            DocumentReader documents = DocumentReader.unlimited();
            Puzzle puzzle = documents.puzzle(content.get("puzzle"));
            Board solution = documents.board(content.get("solution"), puzzle.geometry());
            boolean unique = content.get("unique").bool();
            return new StoredPuzzle(
                    row.id, puzzle, solution, unique, grade(row, content), provenance(row, content), row.createdAt);
        } catch (Refusal fault) {
            // The fault is the service's, and must not be reported as the client's.
            throw new IllegalStateException("puzzle " + row.id + " cannot be read", fault);
        }
    }

    private static @Nullable StoredGrade grade(PuzzleRow row, Field content) {
        if (row.difficulty == null) {
            return null;
        }
        return new StoredGrade(
                Slugged.parse(Difficulty.class, row.difficulty).orElseThrow(),
                content.get("rating").optional(Field::number),
                content.get("effort").number(),
                content.get("techniques").items().stream().map(Field::text).toList());
    }

    private static Provenance provenance(PuzzleRow row, Field content) {
        Field generator = content.get("generator");
        return switch (Slugged.parse(PuzzleRow.Origin.class, row.origin).orElseThrow()) {
            case GENERATED ->
                new Provenance.Seeded(
                        content.get("seed").text(),
                        content.get("mixWith").items().stream().map(Field::text).toList(),
                        generator.integer());
            case SETTER ->
                new Provenance.Handmade(
                        content.get("title").optional(Field::text),
                        content.get("author").optional(Field::text));
            case CHALLENGE ->
                new Provenance.Challenge(
                        Objects.requireNonNull(row.period),
                        Objects.requireNonNull(row.opensAt),
                        Objects.requireNonNull(row.closesAt),
                        generator.integer());
        };
    }
}
