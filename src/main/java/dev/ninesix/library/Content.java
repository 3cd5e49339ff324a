package dev.ninesix.library;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.POJONode;
import dev.ninesix.document.DocumentReader;
import dev.ninesix.document.Field;
import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.model.Board;
import dev.ninesix.model.Refusal;
import dev.ninesix.model.Slugged;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The jsonb of a row, in format 1. A field may be added within a format, since a reader skips what it does not know.
 * Any other change takes a new format, and a reader for each one that was ever written.
 */
@RegisterForReflection
@JsonInclude(JsonInclude.Include.NON_NULL)
@JsonIgnoreProperties(ignoreUnknown = true)
record Content(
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
        @Nullable String author) {

    static final short FORMAT = 1;
    private static final ObjectMapper JSON = new ObjectMapper();

    static String write(StoredPuzzle stored) {
        StoredGrade grade = stored.grade();
        Provenance provenance = stored.provenance();
        Provenance.Seeded seeded = provenance instanceof Provenance.Seeded it ? it : null;
        Provenance.Handmade handmade = provenance instanceof Provenance.Handmade it ? it : null;
        Content content = new Content(
                new POJONode(PuzzleDocument.of(stored.puzzle())),
                PuzzleDocument.values(stored.solution()),
                stored.unique(),
                grade == null ? null : grade.rating(),
                grade == null ? null : grade.effort(),
                grade == null ? null : grade.techniques(),
                seeded == null ? null : seeded.seed(),
                handmade == null ? provenance.mixWith() : null,
                provenance.generatorVersion(),
                handmade == null ? null : handmade.title(),
                handmade == null ? null : handmade.author());
        try {
            return JSON.writeValueAsString(content);
        } catch (JsonProcessingException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    static StoredPuzzle read(PuzzleRow row) {
        if (row.format != FORMAT) {
            throw new IllegalStateException(
                    "puzzle " + row.id + " has format " + row.format + ", from a later release");
        }
        try {
            Content content = JSON.readValue(row.content, Content.class);
            return new StoredPuzzle(
                    row.id,
                    DocumentReader.unlimited().puzzle(Field.root(content.puzzle)),
                    Board.of(content.solution.stream()
                            .mapToInt(Integer::intValue)
                            .toArray()),
                    content.unique,
                    content.grade(row),
                    content.provenance(row),
                    row.createdAt);
        } catch (Refusal | JsonProcessingException fault) {
            // The fault is the service's, and must not be reported as the client's.
            throw new IllegalStateException("puzzle " + row.id + " cannot be read", fault);
        }
    }

    private @Nullable StoredGrade grade(PuzzleRow row) {
        return row.difficulty == null
                ? null
                : new StoredGrade(
                        row.difficulty, rating, requireNonNull(effort), row.minutes, requireNonNull(techniques));
    }

    private Provenance provenance(PuzzleRow row) {
        return switch (Slugged.parse(PuzzleRow.Origin.class, row.origin).orElseThrow()) {
            case GENERATED ->
                new Provenance.Seeded(requireNonNull(seed), requireNonNull(mixWith), requireNonNull(generator));
            case SETTER -> new Provenance.Handmade(title, author);
            case CHALLENGE ->
                new Provenance.Challenge(
                        requireNonNull(row.period),
                        requireNonNull(row.opensAt),
                        requireNonNull(row.closesAt),
                        Objects.requireNonNullElse(mixWith, List.of()),
                        requireNonNull(generator));
        };
    }
}
