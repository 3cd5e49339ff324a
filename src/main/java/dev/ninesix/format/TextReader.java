package dev.ninesix.format;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Sorts each line of a file into a grid, a row, a link, the start of JSON or XML, or something to pass over. A line
 * that looks like a puzzle and is none stops the import, so that no puzzle goes missing unseen.
 */
final class TextReader {
    private static final Pattern PLAY_SECTION = Pattern.compile("(?i)\\[(?:State|PencilMarks|Colou?rs)]");
    private static final Pattern NUMBERING = Pattern.compile(
            "[-*\\s\"]*(?:\\d{1,3}\\)?|[1-9]\\d?\\.|\\d{4}([-./])\\d\\d?\\1\\d\\d?|\\d\\d?([-./])\\d\\d?\\2\\d{4})[-*:,;\"\\s]*");
    private static final Pattern COUNT = Pattern.compile("[1-9]\\d{4}(?:\\d{2,3})?");
    private static final Pattern TRAILING_COMMENT = Pattern.compile("\\s(?:#|//)");

    private final String text;
    private final Harvest harvest;
    private final Lines lines;
    private final Rows rows;
    private final Rulings rulings;

    /** The rows that are left of a section of a player's progress. */
    private int progressRows;

    TextReader(String text, Harvest harvest) {
        this.text = text;
        this.harvest = harvest;
        this.lines = new Lines(text);
        this.rows = new Rows(harvest);
        this.rulings = new Rulings(text);
    }

    void read() {
        while (lines.hasNext()) {
            String line = lines.next();
            int number = lines.number();
            try {
                readLine(line);
            } catch (FormatException fault) {
                throw fault.at(number);
            }
        }
        rows.close();
    }

    private void readLine(String line) {
        String content = line.strip();
        if (content.isEmpty() && line.indexOf('\t') < 0) {
            return;
        }
        if (content.length() > harvest.limits().puzzleCharacters()) {
            throw FormatException.tooLarge(
                    "the line is longer than " + harvest.limits().puzzleCharacters() + " characters");
        } else if (content.startsWith("[") && PLAY_SECTION.matcher(content).matches()) {
            rows.close();
            progressRows = 9;
        } else if (progressRows > 0 && !content.startsWith("[") && !content.startsWith("#")) {
            progressRows--;
        } else if (content.startsWith("#") || content.startsWith("//") || content.startsWith("%")) {
            readComment(content);
        } else if (!rulings.covers(line)) {
            progressRows = 0;
            readCells(line, content);
        }
    }

    private void readComment(String comment) {
        if (GridLine.grids(comment).stream()
                .anyMatch(grid -> !Symbols.board(grid).isFull())) {
            harvest.warn(lines.number(), "the grid in this comment was left out");
        }
        warnOfVariant(comment);
    }

    private void readCells(String line, String content) {
        List<String> grids = GridLine.grids(line);
        int found = grids.isEmpty() ? 0 : grids.getFirst().length();
        if (found == content.length() && found > Symbols.LARGEST_SIDE) {
            addGrids(grids);
            return;
        }
        String cells = found > Symbols.LARGEST_SIDE
                ? null
                : CellLine.read(TRAILING_COMMENT.split(line, 2)[0]);
        boolean whole = cells != null && Symbols.isGridLength(cells.length()) && cells.length() > Symbols.LARGEST_SIDE;
        if (cells != null && whole && found == 0) {
            addGrids(List.of(cells));
        } else if (found > 0 && (cells == null || cells.length() != Symbols.LARGEST_SIDE)) {
            if (found < 81) {
                GridLine.refuseDamaged(line, found);
            }
            addGrids(grids);
        } else if (cells != null && !isNumberedTitle(content)) {
            rows.add(cells, lines.number());
        } else {
            readTitle(content);
        }
        warnOfVariant(content);
    }

    private boolean isNumberedTitle(String content) {
        if (rows.isOpen() || content.length() > 40) {
            return false;
        }
        if (COUNT.matcher(content).matches()) {
            harvest.warn(lines.number(), content + " was read as a title");
            return true;
        }
        return NUMBERING.matcher(content).matches()
                && content.chars()
                                .filter(c -> c == '-' || c == '*' || c == ',' || c == ';' || c == '\t')
                                .count()
                        != 3
                && !isWideRow(content);
    }

    private static boolean isWideRow(String content) {
        String cells = CellLine.read(content);
        return cells != null && Symbols.isRowLength(cells.length()) && content.indexOf(' ') < 0;
    }

    private void readTitle(String title) {
        GridLine.refuseDamaged(title, 0);
        String joined = String.join("", CellLine.groups(title));
        int[] strangers = IntStream.range(0, joined.length())
                .filter(i -> !Symbols.isPlain(joined.charAt(i)))
                .toArray();
        if (strangers.length > 0
                && (rows.isOpen()
                        ? 2 * strangers.length < joined.length()
                        : joined.length() == 9 && strangers.length == 1)) {
            throw FormatException.unreadable(GridLine.notACell(joined, strangers[0]));
        }
        rows.close();
    }

    private void addGrids(List<String> grids) {
        rows.close();
        grids.forEach(grid -> rows.addGrid(grid, lines.number()));
    }

    private void warnOfVariant(String remark) {
        VariantWords.find(remark)
                .ifPresent(word -> harvest.warn(
                        lines.number(),
                        FormatException.quote(word)
                                + " may name a rule, but a plain grid holds only givens and is read as a classic"));
    }
}
