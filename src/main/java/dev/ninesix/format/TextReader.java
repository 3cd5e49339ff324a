package dev.ninesix.format;

import dev.ninesix.model.Fault;
import dev.ninesix.model.Refusal;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Sorts each line of a file into a grid, a row, a link, the start of JSON or XML, or something to pass over. A line
 * that looks like a puzzle and is none stops the import, so that no puzzle goes missing unseen.
 */
final class TextReader {
    private static final Pattern JSON_LIST = Pattern.compile("\\[\\s*+(?:[{\\[\\]\"]|$)");
    private static final Pattern XML = Pattern.compile("<(?:\\?xml|!|opensudoku|html)");
    private static final Pattern PROGRESS = Pattern.compile("(?i)\\[(?:State|PencilMarks|Colou?rs)]");
    private static final Pattern TRAILING_COMMENT = Pattern.compile("\\s(?:#|//)");

    private final String text;
    private final Harvest harvest;
    private final TextLines lines;
    private final Rows rows;
    private final Rulings rulings;
    private final Titles titles;
    private final boolean embedded;

    /** The rows that are left of a section that holds a player's progress. */
    private int progressRows;

    private TextReader(String text, int firstLine, Harvest harvest, boolean embedded) {
        this.text = text;
        this.harvest = harvest;
        this.lines = new TextLines(text, firstLine);
        this.rows = new Rows(harvest);
        this.rulings = new Rulings(text);
        this.titles = new Titles(harvest);
        this.embedded = embedded;
    }

    static void read(String text, Harvest harvest) {
        new TextReader(text, 1, harvest, false).readAll();
    }

    /** Reads a string in some JSON, which must hold a puzzle and cannot hold JSON in turn. */
    static void readEmbedded(String text, int line, Harvest harvest) {
        int before = harvest.count();
        new TextReader(text, line, harvest, true).readAll();
        if (harvest.count() == before) {
            throw Fault.UNREADABLE_REQUEST.because(Refusal.quote(text) + " is no puzzle");
        }
    }

    private void readAll() {
        while (lines.hasNext()) {
            String line = lines.next(harvest.limits().puzzleCharacters() + 1);
            int number = lines.number();
            try {
                readLine(line);
            } catch (Refusal fault) {
                throw fault.onLine(number);
            }
        }
        rows.close();
    }

    private void readLine(String line) {
        String content = line.strip();
        if (content.isEmpty() && line.indexOf('\t') < 0) {
            return;
        }
        if (startsJson(content)) {
            rows.close();
            readJson();
        } else if (content.startsWith("<") && XML.matcher(content).lookingAt()) {
            rows.close();
            OpenSudokuReader.read(text, lines.start() + line.indexOf('<'), lines.number(), harvest);
            lines.advanceTo(text.length());
            lines.repeat();
        } else if (line.length() > harvest.limits().puzzleCharacters()) {
            throw Fault.TOO_LARGE.because(
                    "the line is longer than " + harvest.limits().puzzleCharacters() + " characters");
        } else if (content.startsWith("[") && PROGRESS.matcher(content).matches()) {
            rows.close();
            progressRows = 9;
        } else if (content.startsWith("#") || content.startsWith("//") || content.startsWith("%")) {
            titles.comment(content, lines.number());
        } else if (progressRows > 0 && !content.startsWith("[")) {
            progressRows--;
        } else if (CellLine.isBare(line)) {
            rows.add(line, lines.number());
        } else if (!rulings.covers(line)) {
            progressRows = 0;
            int payload = WebLinks.payloadStart(line, 0);
            if (payload >= 0) {
                readLinks(line, payload);
            } else {
                readCells(Symbols.asTyped(line));
            }
        }
    }

    /** Rows in brackets are read as text, since Python and NumPy print them in ways that JSON forbids. */
    private boolean startsJson(String content) {
        if (content.startsWith("{")) {
            return !embedded;
        }
        if (embedded || !content.startsWith("[") || !JSON_LIST.matcher(content).lookingAt()) {
            return false;
        }
        String cells = CellLine.read(content);
        return cells == null || !CellLine.isWhole(cells.length());
    }

    private void readJson() {
        do {
            int end = JsonReader.read(text, lines.start(), lines.number(), harvest);
            lines.advanceTo(lines.skipOver(end, " \t,"));
        } while (text.startsWith("{", lines.start()) || text.startsWith("[", lines.start()));
        lines.repeat();
    }

    /** Whatever else is on a line with links is a remark or a solution. */
    private void readLinks(String line, int firstPayload) {
        rows.close();
        int lineStart = lines.start();
        for (int start = firstPayload; start >= 0; start = WebLinks.payloadStart(line, lines.start() - lineStart)) {
            WebLinks.Payload payload = new WebLinks.Payload(text, lineStart + start);
            String json = LzString.decompress(payload, harvest.limits().puzzleCharacters());
            harvest.chargeUnpacked(json.length());
            JsonReader.readUnpacked(json, lines.number(), harvest);
            lines.advanceTo(payload.position());
        }
        lines.repeat();
        if (lines.hasNext()) {
            lines.next();
        }
    }

    private void readCells(String line) {
        String content = line.strip();
        List<String> grids = GridLine.grids(line);
        int found = grids.isEmpty() ? 0 : grids.getFirst().length();
        String cells = found > Symbols.LARGEST_SIDE
                ? null
                : CellLine.read(TRAILING_COMMENT.split(line, 2)[0]);
        if (found > 0 && (cells == null || !CellLine.isWhole(cells.length()))) {
            if (found < content.length()) {
                GridLine.refuseDamaged(line, found);
            }
            rows.close();
            grids.forEach(grid -> rows.addGrid(grid, lines.number()));
        } else if (cells != null && (rows.isOpen() || !Titles.isNumber(content, cells))) {
            rows.add(cells, lines.number());
        } else {
            titles.title(content, rows.isOpen(), lines.number());
            rows.close();
        }
        titles.remark(content, lines.number());
    }
}
