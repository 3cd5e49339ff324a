package dev.ninesix.format;

import dev.ninesix.model.Fault;
import dev.ninesix.model.Refusal;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Checks that the titles, comments and remarks that a reader passes over hide no puzzle and no rule. */
final class Titles {
    private static final Pattern NUMBER = Pattern.compile(
            "[-*\\s\"]*+(?:\\d{1,3}\\.?|[1-9]\\d{4,7}|\\d{4}([-./])\\d\\d?\\1\\d\\d?|\\d\\d?([-./])\\d\\d?\\2\\d{4})[-*:,;\"\\s]*+");
    private static final Pattern FIELD_BREAK = Pattern.compile("[,;\t]");
    private static final Pattern ADDRESS = Pattern.compile("https?://\\S+");
    private static final Pattern VARIANT = Pattern.compile(
            "\\b(?:killer|diagonal|x[- ]?sudoku|sudoku[- ]?x|hyper|windoku|anti[- ]?k(?:night|ing)|non[- ]?consecutive"
                    + "|xv|kropki|whisper|palindrome|renban|even[-/ ]odd|odd[-/ ]even|thermo|arrow|sandwich|jigsaw)"
                    + "(?:s|sudoku)?\\b",
            Pattern.CASE_INSENSITIVE);

    /** Each takes far longer to check than a grid does to read. */
    private static final int MOST_TITLES = 1_000_000;

    private final Harvest harvest;
    private int titles;

    Titles(Harvest harvest) {
        this.harvest = harvest;
    }

    /** Whether a line that reads as these cells is rather a puzzle's number, a count or a date. */
    static boolean isNumber(String line, String cells) {
        boolean spacedOut = line.contains("- ") || line.contains("* ");
        boolean row = Symbols.isRowLength(cells.length())
                && !spacedOut
                && cells.strip().length() == cells.length();
        boolean loneCell = Symbols.isRowLength(cells.length()) && cells.strip().length() == 1;
        return !row && !loneCell && NUMBER.matcher(line).matches();
    }

    /** @param inGrid whether it stands between the rows of a grid, where it is likelier to be a mistyped row */
    void title(String title, boolean inGrid, int line) {
        if (++titles > MOST_TITLES) {
            throw Fault.TOO_LARGE.because("a file may have " + MOST_TITLES + " lines that hold no puzzle");
        }
        GridLine.refuseDamaged(title, 0);
        refuseRowOfTable(title);
        String joined = String.join("", CellLine.groups(title));
        int[] strangers = IntStream.range(0, joined.length())
                .filter(i -> !Symbols.isPlain(joined.charAt(i)))
                .toArray();
        boolean mistyped =
                inGrid ? 2 * strangers.length < joined.length() : joined.length() == 9 && strangers.length == 1;
        if (mistyped && strangers.length > 0) {
            throw Fault.UNREADABLE_REQUEST.because(GridLine.notACell(joined, strangers[0]));
        }
        if (ADDRESS.matcher(title).matches()) {
            harvest.warn(line, Refusal.quote(title) + " holds no puzzle, and links are never fetched");
        }
    }

    /** A row of a table that has one field that is no cell, such as a spreadsheet's #N/A. */
    private static void refuseRowOfTable(String line) {
        List<String> fields = List.of(FIELD_BREAK.split(line, -1));
        if (!Symbols.isRowLength(fields.size())
                || fields.stream().noneMatch(field -> field.length() == 1 && Symbols.isDigit(field.charAt(0)))) {
            return;
        }
        List<String> strangers = fields.stream()
                .filter(field -> field.strip().length() > 2 || CellLine.read(field) == null)
                .toList();
        if (strangers.size() == 1 && fields.size() >= 9) {
            throw Fault.UNREADABLE_REQUEST.because(Refusal.quote(strangers.getFirst()) + " in column "
                    + (fields.indexOf(strangers.getFirst()) + 1) + " is not a cell; write a digit, or leave it empty");
        }
    }

    void comment(String comment, int line) {
        if (GridLine.grids(comment).stream()
                .anyMatch(grid -> !Symbols.board(grid).isFull())) {
            harvest.warn(line, "the grid in this comment was left out");
        }
        remark(comment, line);
    }

    /** A plain grid cannot carry the rule of a variant that is named beside it. */
    void remark(String remark, int line) {
        if (remark.chars().noneMatch(Character::isLetter)) {
            return;
        }
        Matcher name = VARIANT.matcher(remark);
        if (name.find()) {
            harvest.warn(
                    line,
                    Refusal.quote(name.group())
                            + " may name a rule, but a plain grid holds only givens and is read as a classic");
        }
    }
}
