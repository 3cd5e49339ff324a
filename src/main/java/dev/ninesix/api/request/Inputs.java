package dev.ninesix.api.request;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ninesix.document.DocumentReader;
import dev.ninesix.document.Field;
import dev.ninesix.format.GridText;
import dev.ninesix.format.ImportLimits;
import dev.ninesix.format.Importer;
import dev.ninesix.model.Board;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.Refusal;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.runtime.Settings;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import java.util.function.Supplier;

/** Reads what requests hold: parameters, puzzles in every form, and boards. */
@Singleton
public final class Inputs {
    /** Some libraries add this parameter to defeat caches. */
    private static final String CACHE_BUSTER = "_";

    private final DocumentReader documents;
    private final ImportLimits limits;

    Inputs(Settings settings) {
        Settings.Limits set = settings.limits();
        documents = new DocumentReader(
                set.constraints(), set.hexagons(), text -> formatted(text, () -> GridText.read(text.text())));
        limits = new ImportLimits(
                set.importPuzzles(), Math.toIntExact(set.body().asLongValue()), set.constraints(), set.hexagons());
    }

    /** The query string as an object, after checking its names. An empty parameter counts as absent. */
    public static Field query(UriInfo uri, List<String> known) {
        ObjectNode parameters = JsonNodeFactory.instance.objectNode();
        uri.getQueryParameters().forEach((name, values) -> {
            List<String> given = values.stream()
                    .filter(value -> value != null && !value.isEmpty())
                    .distinct()
                    .toList();
            if (given.size() > 1) {
                given.forEach(parameters.putArray(name)::add);
            } else if (given.size() == 1) {
                parameters.put(name, given.getFirst());
            }
        });
        parameters.remove(CACHE_BUSTER);
        return Field.spelled(parameters).object(known);
    }

    /** Text that will be stored: PostgreSQL has no place for a NUL, nor Unicode for half a surrogate pair. */
    public static String storable(Field field, String text, int longest) {
        if (text.codePoints().anyMatch(point -> point == 0 || Character.getType(point) == Character.SURROGATE)) {
            throw field.meaningless("the text holds a NUL or half of a surrogate pair");
        }
        int length = text.codePointCount(0, text.length());
        if (length > longest) {
            throw field.meaningless("the text may have " + longest + " characters, but it has " + length);
        }
        return text;
    }

    /** A document, or anything else that holds one puzzle and that an import reads. */
    public Puzzle puzzle(Field field) {
        if (field.isText()) {
            return formatted(field, () -> puzzle(field.text()));
        }
        boolean foreign = field.get("grid").isPresent() || isBareGrid(field);
        return foreign ? formatted(field, () -> puzzle(field.json())) : documents.puzzle(field);
    }

    /** A classic's cells, flat or in rows. Any other array is left to be refused as no document. */
    private static boolean isBareGrid(Field field) {
        List<Field> items = field.isArray() ? field.items() : List.of();
        return SquareGrid.sizes().stream()
                .anyMatch(size -> items.size() == size * size
                        || (items.size() == size && items.getFirst().isArray()));
    }

    public ImportLimits importLimits() {
        return limits;
    }

    /** Throws a {@link Refusal} unless the text holds exactly one puzzle. */
    public Puzzle puzzle(String text) {
        return Importer.readOne(text, limits);
    }

    /** A player's entries, in any of the forms that givens have. */
    public Board board(Field field, Puzzle puzzle) {
        return documents.board(field, puzzle.geometry());
    }

    private static <T> T formatted(Field field, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (Refusal fault) {
            throw fault.under(field.pointer());
        }
    }
}
