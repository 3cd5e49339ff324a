package dev.ninesix.api.batch;

import dev.ninesix.format.Importer;
import dev.ninesix.format.grid.PlainGridReader;
import dev.ninesix.format.grid.TableHeader;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the body of a batch a little at a time, into the runs of lines that are solved as one task. A 9x9 classic takes
 * less time to solve than a task takes to hand over, so those come many to a run; any other line is a run of its own.
 */
final class PuzzleLines implements Iterator<PuzzleLines.Run> {
    private static final int LONGEST_RUN = 128;
    private static final int CLASSIC_CELLS = 81;
    private static final int LONGEST_CLASSIC_LINE = 200;
    private static final int MOST_ABOVE_HEADER = 10;
    private static final int LONGEST_RECORD = 8192;
    private static final int MOST_LINES_IN_A_RECORD = 100;

    /** A record of CSV whose last field is quoted, and not yet closed. */
    private static final Pattern OPEN_FIELD = Pattern.compile(
            "(?![{\\[])(?:(?:\"[^\"]*+\")++[,;\t]|[^\",;\t]*+[,;\t]){0,200}+(?:\"[^\"]*+\")*+\"[^\"]*+");

    /** An empty line or row, a fence around code, or the delimiter as Excel names it. */
    private static final Pattern FRAME = Pattern.compile("[,;\"\\s]*+|(?:```|sep=).*");

    /** Words that cannot be a puzzle in any format. */
    private static final Pattern TITLE =
            Pattern.compile("(?=.{0,1000}$)(?!\\s*\\.|.*(?:[{~]|[\\w.*-]{16}|\\dx\\d\\w*:)).*\\p{L}.*");

    private final BufferedReader text;
    private final Deque<String> unreadLines = new ArrayDeque<>();
    private int nextIndex;
    private final Deque<String> readAhead = new ArrayDeque<>();
    private final @Nullable TableHeader columns;
    private @Nullable String upcoming;

    PuzzleLines(InputStream body, int firstIndex) {
        try {
            this.text = new BufferedReader(Importer.text(body));
        } catch (IOException fault) {
            throw Importer.notText(fault);
        }
        this.nextIndex = firstIndex;
        this.columns = header();
        this.upcoming = nextPuzzle();
    }

    /** Lines that follow each other, numbered from {@code firstIndex}. */
    record Run(int firstIndex, List<String> lines, @Nullable TableHeader columns) {}

    @Override
    public boolean hasNext() {
        return upcoming != null;
    }

    @Override
    public Run next() {
        if (upcoming == null) {
            throw new NoSuchElementException();
        }
        List<String> lines = new ArrayList<>();
        boolean quick = isClassic(upcoming);
        do {
            lines.add(upcoming);
            upcoming = nextPuzzle();
        } while (quick && lines.size() < LONGEST_RUN && upcoming != null && isClassic(upcoming));
        Run run = new Run(nextIndex, lines, columns);
        nextIndex += lines.size();
        return run;
    }

    private static boolean isClassic(String line) {
        if (line.length() > LONGEST_CLASSIC_LINE || line.indexOf('{') >= 0) {
            return false;
        }
        int cells = 0;
        for (int i = 0; i < line.length() && cells < CLASSIC_CELLS; i++) {
            char symbol = line.charAt(i);
            cells = symbol == '.' || (symbol >= '0' && symbol <= '9') ? cells + 1 : 0;
        }
        return cells == CLASSIC_CELLS;
    }

    /** Skips a table's header with the titles above it. If a puzzle comes first, there is none and nothing is skipped. */
    private @Nullable TableHeader header() {
        for (String line = nextContent(); line != null; line = nextContent()) {
            Optional<TableHeader> header = TableHeader.of(line);
            if (header.isPresent()) {
                readAhead.clear();
                return header.get();
            }
            readAhead.add(line);
            if (readAhead.size() > MOST_ABOVE_HEADER || !TITLE.matcher(line).matches()) {
                break;
            }
        }
        return null;
    }

    private @Nullable String nextPuzzle() {
        return readAhead.isEmpty() ? nextContent() : readAhead.remove();
    }

    private @Nullable String nextContent() {
        String line = nextLine();
        while (line != null
                && (PlainGridReader.isComment(line) || FRAME.matcher(line).matches())) {
            line = nextLine();
        }
        return line != null
                        && line.indexOf('"') >= 0
                        && OPEN_FIELD.matcher(line).matches()
                ? wholeRecord(line)
                : line;
    }

    /** Joins the lines of a record whose fields hold line breaks. A quote that is never closed spoils only its own line. */
    private String wholeRecord(String first) {
        List<String> rest = new ArrayList<>();
        String record = first;
        while (rest.size() < MOST_LINES_IN_A_RECORD
                && record.length() < LONGEST_RECORD
                && OPEN_FIELD.matcher(record).matches()) {
            String line = nextLine();
            if (line == null) {
                break;
            }
            rest.add(line);
            record += " " + line;
        }
        if (record.chars().filter(c -> c == '"').count() % 2 == 0) {
            return record;
        }
        rest.reversed().forEach(unreadLines::push);
        return first;
    }

    private @Nullable String nextLine() {
        try {
            return unreadLines.isEmpty() ? text.readLine() : unreadLines.pop();
        } catch (IOException fault) {
            throw Importer.notText(fault);
        }
    }
}
