package dev.ninesix.format;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ninesix.document.DocumentReader;
import dev.ninesix.document.Field;
import dev.ninesix.document.StrictJson;
import dev.ninesix.model.Board;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/**
 * Reads one JSON value: a puzzle document, an f-puzzles puzzle, a grid as numbers or text, or any list of them that the
 * service writes. Lists are streamed, and only one puzzle at a time is a tree.
 */
final class JsonReader {
    private static final ObjectMapper JSON = StrictJson.newMapper();

    private static final List<String> LISTS = List.of("puzzles", "items");
    private static final List<String> BESIDE_A_LIST = List.of("warnings", "nextCursor");
    private static final List<String> AROUND_A_PUZZLE =
            List.of("puzzle", "index", "title", "author", "solution", "steps");

    private final Harvest harvest;
    private final JsonParser parser;
    private final Excerpt source;
    private final int firstLine;
    private final Rows rows;

    private JsonReader(Harvest harvest, JsonParser parser, Excerpt source, int firstLine) {
        this.harvest = harvest;
        this.parser = parser;
        this.source = source;
        this.firstLine = firstLine;
        this.rows = new Rows(harvest);
    }

    /** Reads the value that starts at {@code start}, on line {@code line}, and returns the offset just past it. */
    static int read(String text, int start, int line, Harvest harvest) {
        Excerpt source = new Excerpt(text, start, harvest.limits().puzzleCharacters());
        try (JsonParser parser = JSON.createParser(source)) {
            JsonReader reader = new JsonReader(harvest, parser, source, line);
            parser.nextToken();
            reader.value();
            reader.rows.close();
            return start + (int) parser.currentLocation().getCharOffset();
        } catch (JacksonException fault) {
            int lineInJson = fault.getLocation() == null
                    ? 1
                    : Math.max(1, fault.getLocation().getLineNr());
            throw broken(fault).onLine(line + lineInJson - 1);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** Reads what a link on this line unpacked to. */
    static void readUnpacked(String json, int line, Harvest harvest) {
        try {
            JsonNode puzzle = JSON.readTree(json);
            if (!puzzle.has("grid")) {
                throw Fault.UNSUPPORTED_RULE.because("the link holds no f-puzzles grid");
            }
            harvest.add(FpuzzlesReader.read(puzzle, warning -> harvest.warn(line, warning)));
        } catch (JacksonException fault) {
            throw Fault.UNREADABLE_REQUEST.because("the link does not unpack to JSON; copy the whole of it again");
        }
    }

    private void value() throws IOException {
        int line = firstLine + parser.currentTokenLocation().getLineNr() - 1;
        source.startPuzzle();
        try {
            switch (parser.currentToken()) {
                case START_OBJECT -> object(line);
                case START_ARRAY -> array(line);
                case VALUE_STRING -> TextReader.readEmbedded(parser.getText(), line, harvest);
                default -> throw Fault.UNREADABLE_REQUEST.because(Refusal.quote(parser.getText()) + " is no puzzle");
            }
        } catch (Refusal fault) {
            throw fault.onLine(line);
        }
    }

    private void array(int line) throws IOException {
        JsonToken first = parser.nextToken();
        if (first == JsonToken.VALUE_NUMBER_INT || first == JsonToken.VALUE_NULL) {
            numbers(line);
            return;
        }
        for (; parser.currentToken() != JsonToken.END_ARRAY; parser.nextToken()) {
            if (parser.currentToken() != JsonToken.START_ARRAY) {
                rows.close();
            }
            value();
        }
    }

    private void numbers(int line) throws IOException {
        StringBuilder cells = new StringBuilder();
        for (; parser.currentToken() != JsonToken.END_ARRAY; parser.nextToken()) {
            int value = parser.currentToken() == JsonToken.VALUE_NULL
                    ? 0
                    : parser.currentToken() == JsonToken.VALUE_NUMBER_INT ? parser.getIntValue() : -1;
            if (value < 0 || value > Symbols.LARGEST_SIDE) {
                throw Fault.INVALID_PUZZLE.because(Refusal.quote(parser.getText()) + " is not a cell of a sudoku");
            }
            cells.append(Symbols.of(value));
        }
        rows.add(cells.toString(), line);
    }

    private void object(int line) throws IOException {
        ObjectNode fields = JSON.createObjectNode();
        boolean list = false;
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String name = parser.currentName();
            if (parser.nextToken() == JsonToken.START_ARRAY && LISTS.contains(name)) {
                list = true;
                array(line);
            } else {
                fields.set(name, JSON.readTree(parser));
            }
        }
        if (list) {
            Field.root(fields).object(BESIDE_A_LIST);
        } else {
            puzzle(fields, line);
        }
    }

    private void puzzle(JsonNode node, int line) {
        Field field = Field.root(node);
        if (node.has("problem") && node.has("index")) {
            harvest.warn(line, "this item of a batch failed, so it holds no puzzle");
        } else if (node.has("puzzle")) {
            field.object(AROUND_A_PUZZLE);
            puzzle(node.path("puzzle"), line);
        } else if (node.isTextual()) {
            TextReader.readEmbedded(node.textValue(), line, harvest);
        } else if (node.has("grid")) {
            harvest.add(FpuzzlesReader.read(node, warning -> harvest.warn(line, warning)));
        } else {
            ImportLimits limits = harvest.limits();
            harvest.add(new DocumentReader(limits.constraints(), limits.hexagons(), JsonReader::cells).puzzle(field));
        }
    }

    private static Board cells(Field text) {
        try {
            return GridText.read(text.text());
        } catch (Refusal fault) {
            throw text.unreadable(fault.withoutLine().detail());
        }
    }

    private static Refusal broken(JacksonException fault) {
        if (fault instanceof StreamConstraintsException) {
            return Fault.UNREADABLE_REQUEST.because(
                    "the JSON is nested too deeply, or a name or a number in it is too long");
        }
        return Fault.UNREADABLE_REQUEST.because("the JSON cannot be read: " + StrictJson.cause(fault));
    }
}
