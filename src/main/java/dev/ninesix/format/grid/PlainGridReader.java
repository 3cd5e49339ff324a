package dev.ninesix.format.grid;

import dev.ninesix.model.Fault;
import dev.ninesix.model.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the lines that no program's format claims. Each must turn out to be a row of a grid, a line of whole grids, a
 * ruling or a harmless title. Only a window of lines is held, so time is linear and memory constant.
 */
public final class PlainGridReader {
    /** Enough for two of the largest grids with a ruling after every row. */
    private static final int AHEAD = 100;

    private static final int BEHIND = CellSymbols.LARGEST_SIDE;
    private static final Pattern PROGRESS = Pattern.compile("(?i)\\s*+\\[(?:State|PencilMarks|Colou?rs)]\\s*+");
    private static final Pattern FAILED_FORMULA = Pattern.compile("#(?:N/A|NAME\\?|[A-Z/0]{3,5}!)[,;\t]");
    private static final Pattern SIZE =
            Pattern.compile("\\s*+(\\d\\d?)[ x,\t]++(\\d\\d?)(?:[ x,\t]++(\\d\\d?))?[\\s,]*+");

    private final PuzzleSink sink;
    private final PuzzleAssembler assembler;
    private final SkippedLineChecker titles;
    private final List<TextLine> lines = new ArrayList<>();

    /** The next line to read, and the first of the rulings and comments just before it. */
    private int head;

    private int lead;

    /** The rows that are left of a section that holds a player's progress. */
    private int progressRows;

    private boolean tallBoxes;
    private @Nullable String columnLabels;
    private @Nullable TableHeader columns;
    private @Nullable TextLine lastRow;

    public PlainGridReader(PuzzleSink sink) {
        this.sink = sink;
        this.assembler = new PuzzleAssembler(sink);
        this.titles = new SkippedLineChecker(sink);
    }

    public static boolean isComment(String line) {
        String content = line.stripLeading();
        return (content.startsWith("#") && !FAILED_FORMULA.matcher(content).lookingAt())
                || content.startsWith("//")
                || content.startsWith("%");
    }

    /** How many cells the line has; 0 when it has anything else. */
    public static int cellsOn(String line) {
        String cells = new TextLine(line, 0).cells();
        return cells == null ? 0 : cells.length();
    }

    public void accept(String text, int number) {
        if (text.indexOf('[') >= 0 && PROGRESS.matcher(text).matches()) {
            progressRows = 9;
            return;
        }
        if (progressRows > 0 && !text.isBlank() && !isComment(text)) {
            progressRows = text.strip().startsWith("[") ? 0 : progressRows - 1;
            if (!text.strip().startsWith("[")) {
                return;
            }
        }
        lines.add(new TextLine(text, number));
        if (lines.size() - head >= 2 * AHEAD) {
            readAllBut(AHEAD);
        }
    }

    /** For what stands on a line beside a link or a program's string. */
    public void acceptRemark(String text, int number) {
        titles.warnOfGrid(new TextLine(text, number), "the grid beside this puzzle was left out");
    }

    /** Called before whatever is read in another way, and at the end. */
    public void close() {
        readAllBut(0);
        lines.clear();
        head = 0;
        lead = 0;
        assembler.close();
    }

    private void readAllBut(int kept) {
        while (lines.size() - head > kept) {
            TextLine line = lines.get(head);
            try {
                read(line);
            } catch (Refusal fault) {
                throw fault.onLine(line.number());
            }
        }
        int spent = Math.max(lead, head - BEHIND);
        lines.subList(0, spent).clear();
        head -= spent;
        lead = 0;
    }

    private void read(TextLine line) {
        if (line.isSilent()) {
            titles.passOver(line);
            head++;
            return;
        }
        int from = Math.max(lead, head - BEHIND);
        List<TextLine> window = lines.subList(from, Math.min(lines.size(), head + AHEAD));
        TextTable.GridMatch square = find(window, head - from);
        if (line.row().length() < 200 && headsColumns(window, head - from, square)) {
            columnLabels = line.text().strip();
            sink.title(line.number());
            head++;
        } else if (square != null) {
            take(square);
            lines.subList(head, from + square.end()).forEach(titles::passOver);
            head = from + square.end();
        } else {
            readAlone(line, window.subList(head - from, window.size()));
            head++;
        }
        lead = head;
    }

    /** Sixteen lines of sixteen cells with no digit above 4 are as many small grids. */
    private static TextTable.@Nullable GridMatch find(List<TextLine> window, int start) {
        TextTable.GridMatch square = GridFinder.find(window, start);
        boolean small = square != null
                && square.rows().size() == CellSymbols.LARGEST_SIDE
                && CellSymbols.fitsSmallestGrid(square.layers().getFirst().symbols());
        return small ? null : square;
    }

    /** A first row that counts from 1 to 9, or reads as a date or a size, is a row of the grid only if the grid is sound and whole with it. */
    private boolean headsColumns(List<TextLine> window, int start, TextTable.@Nullable GridMatch withIt) {
        TextLine line = window.get(start);
        if ((line.row().length() > 2 * CellSymbols.LARGEST_SIDE && CellSymbols.isPlain(line.row()))
                || !(LabelDetector.headColumns(line) || SkippedLineChecker.isStamp(line))) {
            return false;
        }
        List<TextLine> below = window.subList(start + 1, window.size());
        int next = (int) below.stream().takeWhile(TextLine::isSilent).count();
        TextTable.GridMatch without = next == below.size() ? null : find(below, next);
        if (without == null
                && withIt != null
                && withIt.oddness() > 1
                && !withIt.layers().getFirst().board().isFull()) {
            throw Fault.INVALID_PUZZLE.because(
                    "as a row this line clashes with those below it, and as labels it has too few rows below it");
        }
        if (without == null) {
            return withIt == null && line.text().strip().equals(columnLabels);
        }
        boolean lastInText = below.stream().skip(without.end()).allMatch(TextLine::isSilent);
        return withIt == null
                || withIt.layers().getFirst().clashes()
                || (lastInText && !without.rows().getLast().line().isRuling());
    }

    private void take(TextTable.GridMatch square) {
        boolean tall = BoxRulings.areTall(square.rows()) || tallBoxes;
        square.layers().forEach(layer -> assembler.add(layer, tall));
        if (square.unsure()) {
            sink.warn(
                    square.layers().getFirst().line(),
                    TextTable.MARGINS + ", so check that the grid starts at the left edge");
        }
        lastRow = square.rows().getLast().line();
        titles.endRun();
    }

    /** @param below the line, and those that follow it */
    private void readAlone(TextLine line, List<TextLine> below) {
        List<FieldGrid> grids = OneLineGridFinder.grids(
                columns == null ? line : new TextLine(columns.essentials(line.text()), line.number()), true);
        if (!grids.isEmpty()) {
            if (tallBoxes && grids.size() == 1) {
                assembler.add(grids.getFirst(), true);
            } else {
                assembler.addAll(grids);
            }
            titles.endRun();
        } else if (!assembler.addTotals(line.text()) && !readSize(line)) {
            titles.title(below, lastRow);
            columns = TableHeader.of(line.text()).orElse(columns);
        }
        titles.remark(line);
    }

    /** The side twice, or the side with the height and the width of a box. */
    private boolean readSize(TextLine line) {
        Matcher size = SIZE.matcher(line.text());
        if (!size.matches()) {
            return false;
        }
        int side = Integer.parseInt(size.group(1));
        int height = Integer.parseInt(size.group(2));
        int width = size.group(3) == null ? 0 : Integer.parseInt(size.group(3));
        if (!CellSymbols.isRowLength(side)
                || (width == 0
                        ? side != height
                        : side != height * width || Math.abs(height - width) > 2 || Math.min(height, width) < 2)) {
            return false;
        }
        tallBoxes = width > 0 && height > width;
        return true;
    }
}
