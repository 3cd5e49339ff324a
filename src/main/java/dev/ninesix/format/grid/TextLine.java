package dev.ninesix.format.grid;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One line of a text, with what it could be as a row of a grid. */
final class TextLine {
    /** A 16x16 on one line with a quoted, padded field for each cell is shorter than this. */
    private static final int LONGEST = 4096;

    private static final Pattern REMARK = Pattern.compile("\\s(?:#|//|/\\*)");
    private static final Pattern BAR = Pattern.compile("[│┃║¦]");

    /** What dresses a row's number, as in "Row 3" and "3.", or makes the row an item of a list. */
    private static final Pattern NUMBERING =
            Pattern.compile("^\\s*+(?:[Rr](?:ow)? ?(\\d\\d?)\\b|(\\d\\d?)\\.(?= \\S | \\S{9})|- (?=\\[))");

    /** Ends a row in LaTeX's sudoku package, and a fact in Prolog. */
    private static final Pattern FULL_STOP = Pattern.compile("^(\\s*+\\|[^.]*\\||.*[\\])}])\\.\\s*+$");

    private static final Pattern LETTER_LABEL = Pattern.compile("^[\\s|]*+[A-Za-z][\\s|:,;]++");

    /** What stands around an array in source code: a declaration, the name of a call or a type, other arguments. */
    private static final Pattern CODE = Pattern.compile("^[^=]{1,120}+=(?=[^=]*[\\[({])"
            + "|^\\s*+\\w{2,}+\\([\\w\\s,'\"]{1,60}+(?=\\[)|(?<=])(?:, ?[A-Za-z_]\\w++)++(?=\\))"
            + "|(?<![\\w.:<>!])(?:new )?[A-Za-z][\\w.:<>!]++ ?(?:\\[[\\d, ]{0,6}])*(?= ?[\\[({])"
            + "|, ?[a-z]++ ?= ?[\\w.'\"]++(?=\\))");

    private final int number;
    private final String text;
    private final boolean comment;
    private final boolean ruling;
    private final Map<RowSplitter, Optional<List<String>>> cuts = new EnumMap<>(RowSplitter.class);
    private @Nullable String row;

    TextLine(String text, int number) {
        this.number = number;
        String typed = CellSymbols.asTyped(text);
        this.text = typed.contains(".") && !CellSymbols.isPlain(typed)
                ? FULL_STOP.matcher(typed).replaceFirst("$1")
                : typed;
        this.comment = PlainGridReader.isComment(text);
        this.ruling = !comment && isRuling(this.text);
    }

    /** Whether the text is empty or only drawn. Some such lines are a row of blanks, which only their grid can tell. */
    static boolean isRuling(String text) {
        for (int i = 0; i < text.length(); i++) {
            if ("-=_*~.".indexOf(text.charAt(i)) < 0 && !CellSymbols.isGap(text.charAt(i))) {
                return false;
            }
        }
        return text.indexOf('.') < 0 || text.contains("--") || text.contains("==");
    }

    int number() {
        return number;
    }

    String text() {
        return text;
    }

    boolean isComment() {
        return comment;
    }

    boolean isRuling() {
        return ruling;
    }

    boolean isSilent() {
        return comment || ruling;
    }

    /** The part that may hold cells, with one sort of bar. */
    String row() {
        if (row == null) {
            row = text.length() > LONGEST ? "" : CellSymbols.isPlain(text) ? text : withoutCode(withoutRemark());
        }
        return row;
    }

    /** Whether it has words or brackets that a row may have, and a title too. */
    boolean isDressed() {
        return row().length() < withoutRemark().length() || text.indexOf(')') >= 0 || text.indexOf('{') >= 0;
    }

    @Nullable
    List<String> fields(RowSplitter cut) {
        return cuts.computeIfAbsent(cut, unseen -> Optional.ofNullable(cut.fields(row())))
                .orElse(null);
    }

    /** The line taken alone, as one of {@link CellSymbols} for each of any number of cells; null when it holds more. */
    @Nullable
    String cells() {
        if (!row().isEmpty() && CellSymbols.isPlain(row()) && row().length() != 2 * CellSymbols.LARGEST_SIDE) {
            return row();
        }
        for (RowSplitter cut : RowSplitter.DELIMITED) {
            String cells = CellSymbols.of(fields(cut));
            if (cells != null) {
                return withoutMargins(cells);
            }
        }
        List<String> words = RowSplitter.words(row());
        String cells = CellSymbols.of(
                fields(words.size() == 1 && row().strip().length() > 24 ? RowSplitter.PAIRS : RowSplitter.WORDS));
        if (cells != null
                && (words.size() > 1 || cells.length() % CellSymbols.LARGEST_SIDE == 0)
                && CellSymbols.isWhole(cells.length())) {
            return cells;
        }
        // A short grid and a number after it must not add up to a whole grid.
        boolean even = words.stream().map(String::length).distinct().count() == 1;
        return even || words.stream().allMatch(word -> word.length() <= 9)
                ? CellSymbols.of(fields(RowSplitter.CHARACTERS))
                : null;
    }

    /** The same, for a row that may have a letter as its label. */
    @Nullable
    String cellsAfterLabel() {
        String cells = cells();
        Matcher label = LETTER_LABEL.matcher(row());
        if (cells != null || !label.lookingAt()) {
            return cells;
        }
        String rest = row().substring(label.end());
        cells = new TextLine(rest, number).cells();
        return cells != null
                        && CellSymbols.isRowLength(cells.length())
                        && (cells.length() >= 9 || RowSplitter.words(rest).size() > 1)
                ? cells
                : null;
    }

    private String withoutRemark() {
        return text.indexOf('#') < 0 && text.indexOf('/') < 0 ? text : REMARK.split(text, 2)[0];
    }

    private static String withoutCode(String text) {
        String row =
                text.chars().anyMatch(c -> c > '\u007F') ? BAR.matcher(text).replaceAll("|") : text;
        boolean code =
                CellSymbols.hasLetter(row) && row.chars().anyMatch(c -> c == '[' || c == '{' || c == '(' || c == ')');
        return code ? CODE.matcher(row).replaceAll("") : NUMBERING.matcher(row).replaceFirst("$1$2");
    }

    private static String withoutMargins(String cells) {
        String written = cells.replace(String.valueOf(CellSymbols.EMPTY_FIELD), "");
        if (CellSymbols.isGridLength(written.length())
                && written.length() > CellSymbols.LARGEST_SIDE
                && written.chars().anyMatch(c -> CellSymbols.isBlank((char) c))) {
            return written;
        }
        int end = cells.length();
        while (end > 0 && !CellSymbols.isGridLength(end) && cells.charAt(end - 1) == CellSymbols.EMPTY_FIELD) {
            end--;
        }
        return CellSymbols.isGridLength(end) ? cells.substring(0, end) : cells;
    }
}
