package dev.ninesix.format;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ninesix.document.DocumentReader;
import dev.ninesix.document.Field;
import dev.ninesix.document.StrictJson;
import dev.ninesix.format.grid.CellSymbols;
import dev.ninesix.format.grid.PlainGridReader;
import dev.ninesix.format.grid.SingleBoardReader;
import dev.ninesix.format.program.FpuzzlesReader;
import dev.ninesix.format.program.Ipuz;
import dev.ninesix.format.program.SudokuMaker;
import dev.ninesix.model.Board;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Consumer;

/**
 * Reads one JSON value: a puzzle document, another program's puzzle, a grid as numbers or text, or any list of
 * them. Lists are streamed, and only one puzzle at a time is a tree.
 *
 * @param rows takes the rows of a list, which may make any number of grids
 */
record JsonReader(
        ImportCollector collector, JsonParser parser, BoundedReader source, int firstLine, PlainGridReader rows) {
    private static final ObjectMapper JSON = StrictJson.newMapper();

    private static final List<String> LISTS = List.of("puzzles", "items", "grids", "data");
    private static final List<String> OF_A_DOCUMENT = List.of("constraints", "hexes", "pool");

    /** What people leave in a file that they edit, or paste from source code. */
    private static final List<JsonReadFeature> LENIENCE = List.of(
            JsonReadFeature.ALLOW_TRAILING_COMMA,
            JsonReadFeature.ALLOW_JAVA_COMMENTS,
            JsonReadFeature.ALLOW_SINGLE_QUOTES,
            JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES);

    /** Reads the value that starts at {@code start}, on line {@code line}, and returns the offset just past it. */
    static int read(String text, int start, int line, ImportCollector collector) {
        BoundedReader source = new BoundedReader(text, start, collector.limits().puzzleCharacters());
        try (JsonParser parser = JSON.createParser(source)) {
            JsonReader reader = new JsonReader(collector, parser, source, line, new PlainGridReader(collector));
            LENIENCE.forEach(feature -> parser.enable(feature.mappedFeature()));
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
    static Puzzle readUnpacked(String json, int line, ImportCollector collector) {
        try {
            JsonNode puzzle = JSON.readTree(json);
            if (!puzzle.has("grid") && !SudokuMaker.isOne(puzzle)) {
                throw Fault.UNSUPPORTED_RULE.because("the link holds no f-puzzles grid and no SudokuMaker puzzle");
            }
            Consumer<String> warnings = warning -> collector.warn(line, warning);
            return puzzle.has("grid") ? FpuzzlesReader.read(puzzle, warnings) : SudokuMaker.read(puzzle, warnings);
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
                case VALUE_STRING -> text(parser.getText(), line);
                default -> throw Fault.UNREADABLE_REQUEST.because(Refusal.quote(parser.getText()) + " is no puzzle");
            }
        } catch (Refusal fault) {
            throw fault.onLine(line);
        }
    }

    private void array(int line) throws IOException {
        JsonToken first = parser.nextToken();
        if (first.isScalarValue() && (first != JsonToken.VALUE_STRING || parser.getTextLength() <= 2)) {
            cells(line);
            return;
        }
        for (; parser.currentToken() != JsonToken.END_ARRAY; parser.nextToken()) {
            value();
        }
    }

    private void text(String text, int line) {
        if (text.length() < 36 && CellSymbols.isRowLength(PlainGridReader.cellsOn(text))) {
            rows.accept(text, line);
        } else {
            rows.close();
            TextReader.readEmbedded(text, line, collector);
        }
    }

    private void cells(int line) throws IOException {
        StringJoiner cells = new StringJoiner(" ");
        for (; parser.currentToken() != JsonToken.END_ARRAY; parser.nextToken()) {
            String written = parser.getText();
            String cell = parser.currentToken().isScalarValue() ? ForeignJsonReader.cell(JSON.readTree(parser)) : null;
            if (cell == null || !cell.matches("1[0-6]|[\\w.*?-]")) {
                throw Fault.INVALID_PUZZLE.because(Refusal.quote(written) + " is not a cell of a sudoku");
            }
            cells.add(cell);
        }
        int count = PlainGridReader.cellsOn(cells.toString());
        if (!CellSymbols.isWhole(count)) {
            throw Fault.INVALID_PUZZLE.because(
                    "this list is no row and no grid of a sudoku: " + Refusal.quote(cells.toString()));
        }
        rows.accept(cells.toString(), line);
    }

    private void object(int line) throws IOException {
        rows.close();
        ObjectNode fields = JSON.createObjectNode();
        boolean list = false;
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String name = parser.currentName();
            if (parser.nextToken() == JsonToken.START_ARRAY && LISTS.contains(name)) {
                list = true;
                array(line);
                rows.close();
            } else {
                fields.set(name, JSON.readTree(parser));
            }
        }
        if (list) {
            grids(line).read(fields, true);
        } else {
            puzzle(fields, line);
        }
    }

    private void puzzle(JsonNode node, int line) {
        Consumer<String> warnings = warning -> collector.warn(line, warning);
        if (node.isTextual()) {
            TextReader.readEmbedded(node.textValue(), line, collector);
        } else if (node.isArray()) {
            read(node.toString(), 0, line, collector);
        } else if (node.has("problem") && node.has("index")) {
            warnings.accept("this item of a batch failed, so it holds no puzzle");
        } else if (Ipuz.isOne(node)) {
            collector.add(Ipuz.read(node, warnings));
        } else if (SudokuMaker.isOne(node)) {
            collector.add(SudokuMaker.read(node, warnings));
        } else if (FpuzzlesReader.isOne(node)) {
            collector.add(FpuzzlesReader.read(node, warnings));
        } else if (isDocument(node)) {
            ImportLimits limits = collector.limits();
            collector.add(new DocumentReader(limits.constraints(), limits.hexagons(), JsonReader::board)
                    .puzzle(Field.root(node)));
        } else {
            grids(line).read(node, false);
        }
    }

    private ForeignJsonReader grids(int line) {
        return new ForeignJsonReader(collector, line, inner -> puzzle(inner, line));
    }

    /** A type or a size alone makes one too, of an empty grid. */
    private static boolean isDocument(JsonNode node) {
        return !node.has("puzzle")
                && (node.has("givens")
                        || OF_A_DOCUMENT.stream().anyMatch(node::has)
                        || ((node.has("type") || node.has("size")) && !ForeignJsonReader.hasGrid(node)));
    }

    private static Board board(Field text) {
        try {
            return SingleBoardReader.read(text.text());
        } catch (Refusal fault) {
            throw text.unreadable(fault.withoutLine().detail());
        }
    }

    private static Refusal broken(JacksonException fault) {
        return Fault.UNREADABLE_REQUEST.because(
                fault instanceof StreamConstraintsException
                        ? "the JSON is nested too deeply, or a name or a number in it is too long"
                        : "the JSON cannot be read: " + StrictJson.cause(fault));
    }
}
