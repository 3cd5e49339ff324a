package dev.ninesix.format;

import dev.ninesix.format.grid.Symbols;
import dev.ninesix.format.grid.TypedText;
import dev.ninesix.format.program.Inline;
import dev.ninesix.format.program.Inlines;
import dev.ninesix.format.program.Iss;
import dev.ninesix.format.program.Sukaku;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Refusal;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Gives each line to the one reader whose format it is in. A reader that takes a line either reads it or refuses it, so
 * that nothing falls through to the search for plain grids, which would find the givens and lose the rules.
 */
final class TextReader {
    private static final Pattern XML = Pattern.compile("<(?:\\?xml|!|opensudoku|html)");
    private static final String IPUZ_WRAPPER = "ipuz(";

    /** An object, or a list. A brace before a cell or another brace opens an array of source code. */
    private static final Pattern JSON = Pattern.compile(
            "\\{(?!\\s*+(?:[{\\d]|['\"].?['\"]\\s*+,|[\\[.]))|\\[\\s*+(?:[{\\[\\]\"]|\\z|\\d\\d?,?[\r\n]|null,?[\r\n])");

    private static final Pattern FIRST_ROW = Pattern.compile("[\\[\\s]*+([^\r\n]{0,4096}+)");

    private final String text;
    private final Harvest harvest;
    private final TextLines lines;
    private final TypedText typed;
    private final boolean embedded;

    private TextReader(String text, int firstLine, Harvest harvest, boolean embedded) {
        this.text = text;
        this.harvest = harvest;
        this.lines = new TextLines(text, firstLine);
        this.typed = new TypedText(harvest);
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
            String line = nextLine();
            int number = lines.number();
            try {
                readLine(line);
            } catch (Refusal fault) {
                throw fault.onLine(number);
            }
        }
        typed.close();
    }

    private String nextLine() {
        return lines.next(harvest.limits().puzzleCharacters() + 1);
    }

    private void readLine(String line) {
        String content = line.stripLeading();
        int start = lines.start() + line.length() - content.length();
        if (startsJson(content, start)) {
            typed.close();
            lines.advanceTo(start + (content.startsWith(IPUZ_WRAPPER) ? IPUZ_WRAPPER.length() : 0));
            readJson();
        } else if (content.startsWith("<") && XML.matcher(content).lookingAt()) {
            typed.close();
            OpenSudokuReader.read(text, start, lines.number(), harvest);
            resumeAt(text.length());
        } else if (line.length() > harvest.limits().puzzleCharacters()) {
            throw Fault.TOO_LARGE.because(
                    "the line is longer than " + harvest.limits().puzzleCharacters() + " characters");
        } else if (TypedText.isComment(content) || !(readSukaku(start) || readProgram(line))) {
            typed.accept(line, lines.number());
        }
    }

    /** Rows in brackets are read as text, since Python and NumPy print them in ways that JSON forbids. */
    private boolean startsJson(String content, int start) {
        if (embedded || !(content.startsWith("{") || content.startsWith("["))) {
            return !embedded && content.startsWith(IPUZ_WRAPPER);
        }
        int horizon = Math.min(text.length(), start + 8192);
        if (!JSON.matcher(text).region(start, horizon).lookingAt()) {
            return false;
        }
        Matcher row = FIRST_ROW.matcher(text).region(start, horizon);
        return content.startsWith("{")
                || !row.lookingAt()
                || row.group(1).startsWith("{")
                || !isCells(row.group(1), row.start(1) < start + content.length());
    }

    private static boolean isCells(String row, boolean onFirstLine) {
        int cells = TypedText.cellsOn(row.replaceFirst(",\\s*$", ""));
        return onFirstLine ? Symbols.isWhole(cells) : Symbols.isRowLength(cells);
    }

    private void readJson() {
        do {
            int end = JsonReader.read(text, lines.start(), lines.number(), harvest);
            lines.advanceTo(lines.skipOver(end, " \t,"));
        } while (text.startsWith("{", lines.start()) || text.startsWith("[", lines.start()));
        lines.repeat();
    }

    private boolean readSukaku(int start) {
        Optional<Sukaku.Found> sukaku = Sukaku.at(text, start);
        sukaku.ifPresent(found -> {
            typed.close();
            harvest.add(found.puzzle());
            resumeAt(found.end());
        });
        return sukaku.isPresent();
    }

    private boolean readProgram(String line) {
        if (Symbols.isPlain(line)) {
            return false;
        }
        if (Iss.starts(line)) {
            typed.close();
            readIss(line);
            return true;
        }
        Optional<Inline> inline = Inlines.on(line);
        int payload = inline.isPresent() ? -1 : WebLinks.payloadStart(line, 0);
        if (inline.isEmpty() && payload < 0) {
            return false;
        }
        typed.close();
        if (inline.isPresent()) {
            typed.acceptRemark(inline.get().read(line, harvest::add), lines.number());
        } else {
            readLinks(line, payload);
        }
        return true;
    }

    /** Lines that each give digits are likelier to be a puzzle each than one puzzle that is folded. */
    private void readIss(String first) {
        int number = lines.number();
        StringBuilder string = new StringBuilder(first);
        boolean whole = isWholeIss(first);
        int wholeLines = whole ? 1 : 0;
        while (lines.hasNext() && string.length() <= harvest.limits().puzzleCharacters()) {
            String line = nextLine();
            if (!Iss.continues(line)) {
                lines.repeat();
                break;
            }
            string.append(line);
            wholeLines += isWholeIss(line) ? 1 : 0;
        }
        if (string.length() > harvest.limits().puzzleCharacters()) {
            throw Fault.TOO_LARGE.because(
                    "one puzzle takes more than " + harvest.limits().puzzleCharacters() + " characters");
        }
        if (wholeLines > 1) {
            harvest.warn(
                    number, "the lines from here on were read as one puzzle; put a comment or a title between two");
        }
        harvest.add(Iss.read(string.toString()).puzzle());
    }

    private static boolean isWholeIss(String line) {
        return Iss.starts(line) && line.indexOf('.') != line.lastIndexOf('.');
    }

    /** Whatever else is on a line with links is a remark or a solution. */
    private void readLinks(String line, int firstPayload) {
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
            typed.acceptRemark(nextLine(), lines.number());
        }
    }

    private void resumeAt(int offset) {
        lines.advanceTo(offset);
        lines.repeat();
    }
}
