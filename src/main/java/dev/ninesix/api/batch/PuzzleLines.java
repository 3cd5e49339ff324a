package dev.ninesix.api.batch;

import dev.ninesix.format.Importer;
import dev.ninesix.format.grid.PlainGridReader;
import dev.ninesix.format.grid.TableHeader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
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
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final Reader text;
    private final int longestLine;
    private final char[] buffer = new char[8192];
    private int position;
    private int filled;
    private int nextIndex;
    private final Deque<String> readAhead = new ArrayDeque<>();
    private final @Nullable TableHeader columns;
    private @Nullable String upcoming;

    /** A line that is too long is cut to one character more than {@code longestLine}. */
    PuzzleLines(InputStream body, int firstIndex, int longestLine) {
        this.text = Importer.text(body);
        this.longestLine = longestLine;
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
            if (readAhead.size() > MOST_ABOVE_HEADER || !TableHeader.isTitle(line)) {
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
        while (line != null && (line.isBlank() || PlainGridReader.isComment(line) || TableHeader.isFrame(line))) {
            line = nextLine();
        }
        return line;
    }

    private @Nullable String nextLine() {
        while (refill() && isLineEnd(buffer[position])) {
            position++;
        }
        if (!refill()) {
            return null;
        }
        StringBuilder line = new StringBuilder(CLASSIC_CELLS);
        while (refill() && !isLineEnd(buffer[position])) {
            int start = line.isEmpty() && buffer[position] == BYTE_ORDER_MARK ? ++position : position;
            while (position < filled && !isLineEnd(buffer[position])) {
                position++;
            }
            line.append(buffer, start, Math.min(position - start, longestLine + 1 - line.length()));
        }
        return line.toString();
    }

    private static boolean isLineEnd(char symbol) {
        return symbol == '\n' || symbol == '\r';
    }

    private boolean refill() {
        try {
            if (position == filled) {
                position = 0;
                filled = Math.max(0, text.read(buffer));
            }
            return position < filled;
        } catch (IOException fault) {
            throw Importer.notText(fault);
        }
    }
}
