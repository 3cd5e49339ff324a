package dev.ninesix.format;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ninesix.format.grid.CellSymbols;
import dev.ninesix.format.grid.FieldGrid;
import dev.ninesix.format.grid.PuzzleAssembler;
import dev.ninesix.format.grid.PuzzleBuilder;
import dev.ninesix.format.grid.SkippedLineChecker;
import dev.ninesix.format.program.FpuzzlesReader;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the grids in an object that is in no known format, as the answers of other APIs are. Each field must turn out to
 * be the puzzle, something that goes with it, or a plain value that names no rule.
 *
 * @param inner reads an object or a string that stands in a field, in whichever format it is
 */
record ForeignJsonReader(ImportCollector collector, int line, Consumer<JsonNode> inner) {
    private static final Pattern PUZZLE =
            Pattern.compile("(?i)puzzle|board|grid|value|quiz|question|mission|givens?|sudoku|unsolved\\w*");
    private static final Pattern SOLUTION = Pattern.compile("(?i)(?:solution|solved|answer)\\w*");
    private static final Pattern VARIANT = Pattern.compile("(?i)type|kind|variant|mode|rules?");
    private static final Pattern HARMLESS = Pattern.compile(
            "(?i)_?id|index|title|name|author|source|difficulty|level|rating|score|clues|seed|date|created\\w*|size|count|total"
                    + "|results|message|status|success|ok|error|errors|warnings|nextCursor|steps|meta|metadata");

    /** Whether a field of the object is a grid. */
    static boolean hasGrid(JsonNode object) {
        return object.propertyStream()
                .anyMatch(field -> !SOLUTION.matcher(field.getKey()).matches() && layer(field.getValue(), 0) != null);
    }

    /** The text of a value that can be one cell; null for any other. */
    static @Nullable String cell(JsonNode value) {
        if (value.isNull() || (value.isTextual() && value.textValue().isBlank())) {
            return ".";
        }
        if (value.isNumber()) {
            return value.canConvertToExactIntegral()
                            && value.canConvertToInt()
                            && value.intValue() >= -1
                            && value.intValue() < 1000
                    ? (value.intValue() < 0 ? "." : String.valueOf(value.intValue()))
                    : null;
        }
        return value.isTextual()
                        && (value.textValue().length() == 1 || value.textValue().matches("1[0-6]"))
                ? value.textValue()
                : null;
    }

    /** @param hadList whether puzzles were read from a list in the object, which is then no longer among its fields */
    void read(JsonNode object, boolean hadList) {
        List<String> keys = object.propertyStream()
                .map(Map.Entry::getKey)
                .filter(key -> !SOLUTION.matcher(key).matches())
                .toList();
        List<String> named = keys.stream()
                .filter(key -> PUZZLE.matcher(key).matches()
                        && (object.get(key).isContainerNode()
                                || object.get(key).asText().length() >= 16
                                || key.equals("puzzle")))
                .toList();
        List<String> puzzles = hadList || !named.isEmpty()
                ? named
                : keys.stream()
                        .filter(key -> holdsPuzzles(key, object.get(key)))
                        .toList();
        PuzzleAssembler assembler = new PuzzleAssembler(collector);
        boolean held = false;
        for (String key : puzzles) {
            JsonNode value = object.get(key);
            FieldGrid layer = layer(value, line);
            if (layer != null) {
                assembler.add(layer, false);
            } else {
                assembler.close();
                inner.accept(value);
            }
            held = layer != null;
        }
        for (Map.Entry<String, JsonNode> field : object.properties()) {
            FieldGrid layer = held ? layer(field.getValue(), line) : null;
            if (puzzles.contains(field.getKey())) {
                continue;
            }
            if (layer != null) {
                assembler.addBeside(layer);
            } else if (keys.contains(field.getKey()) && (hadList || !puzzles.isEmpty())) {
                passOver(field.getKey(), field.getValue());
            }
        }
        assembler.close();
        if (puzzles.isEmpty() && !hadList) {
            throw Fault.UNREADABLE_REQUEST.because(
                    "this JSON object holds no puzzle: no field of it has givens, or a grid as rows, as a list or as text"
                            + (keys.isEmpty() ? "" : "; it starts with " + Refusal.quote(keys.getFirst())));
        }
    }

    private static boolean holdsPuzzles(String key, JsonNode value) {
        return layer(value, 0) != null
                || ((value.isObject() || value.path(0).isContainerNode())
                        && !HARMLESS.matcher(key).matches()
                        && hasGridWithin(value));
    }

    private static boolean hasGridWithin(JsonNode node) {
        return layer(node, 0) != null || node.valueStream().anyMatch(ForeignJsonReader::hasGridWithin);
    }

    private void passOver(String key, JsonNode value) {
        boolean harmless = HARMLESS.matcher(key).matches();
        boolean namesRule = VARIANT.matcher(key).matches()
                && SkippedLineChecker.ruleIn(value.asText()).isPresent();
        if (namesRule) {
            throw PuzzleBuilder.unmatched("the " + key + " " + Refusal.quote(value.asText())
                    + " beside a plain grid; send a puzzle document");
        }
        if (key.equals("constraints")
                || (!FpuzzlesReader.saysNothing(value)
                        && (value.isContainerNode()
                                ? !harmless || key.equalsIgnoreCase("clues")
                                : SkippedLineChecker.ruleIn(key).isPresent()))) {
            throw Fault.UNREADABLE_REQUEST.because(
                    "unknown field " + Refusal.quote(key) + " beside the puzzle, which may hold a rule");
        }
        if (!harmless
                && !FpuzzlesReader.saysNothing(value)
                && !value.asText().matches("(?i)classic|standard|sudoku|easy|medium|hard|expert")) {
            collector.warn(line, "the field " + Refusal.quote(key) + " was left out, so check that it adds no rule");
        }
    }

    /** A grid as rows, as one list or as one word; null for anything else. */
    private static @Nullable FieldGrid layer(JsonNode value, int line) {
        if (value.isTextual()) {
            String word = value.textValue();
            boolean grid = CellSymbols.isGridLength(word.length())
                    && (word.length() > 16 || word.matches("[0-4.]*"))
                    && word.matches("[\\w.*]*");
            return grid ? FieldGrid.of(CellSymbols.each(word), line) : null;
        }
        if (!value.isArray()) {
            return null;
        }
        List<String> cells = new ArrayList<>();
        for (JsonNode item : value) {
            if (item.isTextual()
                    && item.textValue().length() == value.size()
                    && value.size() > 2
                    && value.size() != 16) {
                cells.addAll(CellSymbols.each(item.textValue()));
                continue;
            }
            if (item.isArray() != value.get(0).isArray() || (item.isArray() && item.size() != value.size())) {
                return null;
            }
            for (JsonNode each : item.isArray() ? item : List.of(item)) {
                String cell = cell(each);
                if (cell == null) {
                    return null;
                }
                cells.add(cell);
            }
        }
        return FieldGrid.of(cells, line);
    }
}
