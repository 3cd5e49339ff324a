package dev.ninesix.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a line that holds nothing but cells, however they are spaced, ruled or delimited, as {@link Symbols}. */
final class CellLine {
    /** A 16x16 on one line with a quoted, padded field for each cell is shorter than this. */
    private static final int LONGEST = 4096;

    private static final Pattern FIELD_PADDING = Pattern.compile("[\\h\"'\\[\\]]+");
    private static final Pattern FROM_TEN_TO_SIXTEEN = Pattern.compile("1[0-6]");
    private static final Pattern PADDED_OR_DECIMAL = Pattern.compile("0\\d|\\d[.,]0");
    private static final Pattern DOUBLE_BLANK = Pattern.compile("\\.\\.|__|--");

    private CellLine() {}

    /** One symbol a cell, of any number of cells; null when the line holds anything else. */
    static @Nullable String read(String line) {
        if (line.length() > LONGEST) {
            return null;
        }
        for (char delimiter : new char[] {'\t', ';', ',', '|', '│'}) {
            String cells = line.indexOf(delimiter) < 0 ? null : delimited(line, delimiter);
            if (cells != null) {
                return cells;
            }
        }
        return grouped(groups(line));
    }

    /** A row or a grid of digits and dots alone, as most lines of most files are. */
    static boolean isBare(String line) {
        for (int i = 0; i < line.length(); i++) {
            if (line.charAt(i) != '.' && !Symbols.isDigit(line.charAt(i))) {
                return false;
            }
        }
        return isWhole(line.length());
    }

    /** A line drawn between rows. Some are also a row of blanks, which only the rest of the file can tell. */
    static boolean isRuling(String line) {
        boolean drawn = line.indexOf('.') < 0 || line.contains("--") || line.contains("==");
        return drawn && line.chars().allMatch(c -> isGap((char) c) || "-=_*~.".indexOf(c) >= 0);
    }

    /** Two characters a cell, as in {@code 01..16}. */
    static @Nullable String paired(String text) {
        return fields(IntStream.range(0, text.length() / 2)
                .mapToObj(i -> text.substring(2 * i, 2 * i + 2).strip())
                .toList());
    }

    static boolean isGap(char c) {
        boolean boxDrawing = c >= '\u2500' && c <= '\u257F';
        boolean invisible = c == '\u200B' || c == '\uFEFF' || c == '\u001A';
        return Character.isWhitespace(c)
                || Character.isSpaceChar(c)
                || boxDrawing
                || invisible
                || "|+!:,;\"'`[]".indexOf(c) >= 0;
    }

    private static @Nullable String delimited(String line, char delimiter) {
        String inner = line;
        if (delimiter == '|' || delimiter == '│') {
            inner = line.strip();
            boolean framed =
                    inner.length() > 1 && inner.charAt(0) == delimiter && inner.charAt(inner.length() - 1) == delimiter;
            inner = framed ? inner.substring(1, inner.length() - 1) : inner;
        }
        String cells = fields(Arrays.stream(inner.split("\\" + delimiter, -1))
                .map(CellLine::unpadded)
                .toList());
        if (cells == null) {
            return null;
        }
        String written = cells.replace(String.valueOf(Symbols.EMPTY_FIELD), "");
        if (isUsual(written.length())
                && written.length() != Symbols.LARGEST_SIDE
                && written.chars().anyMatch(c -> Symbols.isBlank((char) c))) {
            return written; // blanks have a mark, so the empty fields are margins
        }
        int end = cells.length();
        while (end > 0 && !isUsual(end) && cells.charAt(end - 1) == Symbols.EMPTY_FIELD) {
            end--;
        }
        return isUsual(end) ? cells.substring(0, end) : cells;
    }

    /** Twelve fields of which the last three are empty are more often a row of nine with a margin than a row of twelve. */
    private static boolean isUsual(int cells) {
        return isWhole(cells) && cells != 8 && cells != 12;
    }

    private static String unpadded(String field) {
        boolean bare = field.isEmpty() || (field.length() == 1 && Symbols.isPlain(field.charAt(0)));
        return bare ? field : FIELD_PADDING.matcher(field).replaceAll("");
    }

    /** Each field as one cell; null when one is not. */
    private static @Nullable String fields(List<String> fields) {
        // In a shorter row, two characters between bars are the two cells of a box.
        boolean wide = fields.size() >= 9;
        StringBuilder cells = new StringBuilder(fields.size());
        for (String field : fields) {
            if (field.isEmpty()) {
                cells.append(Symbols.EMPTY_FIELD);
            } else if (field.length() == 1 && isCell(field.charAt(0), fields.size() >= 12)) {
                cells.append(field);
            } else if (field.equals("null")
                    || field.equals("None")
                    || (wide && DOUBLE_BLANK.matcher(field).matches())) {
                cells.append('.');
            } else if (wide && PADDED_OR_DECIMAL.matcher(field).matches()) {
                cells.append(field.charAt(field.length() == 2 ? 1 : 0));
            } else if (fields.size() >= 12 && FROM_TEN_TO_SIXTEEN.matcher(field).matches()) {
                cells.append(Symbols.of(Integer.parseInt(field)));
            } else {
                return null;
            }
        }
        return cells.toString();
    }

    private static @Nullable String grouped(List<String> groups) {
        String numbers = Symbols.mayHaveLetters(groups.size()) ? fields(groups) : null;
        if (numbers != null) {
            return numbers;
        }
        String cells = String.join("", groups);
        if (cells.length() == 2 * Symbols.LARGEST_SIDE && groups.size() == 1) {
            String row = paired(cells);
            return row == null ? plain(cells) : row;
        }
        // A short grid and a number after it must not add up to a whole grid.
        boolean even = groups.stream()
                .allMatch(group -> group.length() == groups.getFirst().length());
        boolean small = groups.stream().allMatch(group -> group.length() <= 9);
        return even || small ? plain(cells) : null;
    }

    private static @Nullable String plain(String cells) {
        boolean letters = Symbols.mayHaveLetters(cells.length());
        return cells.chars().allMatch(c -> isCell((char) c, letters)) ? cells : null;
    }

    /** The runs of characters between gaps. */
    static List<String> groups(String line) {
        List<String> groups = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= line.length(); i++) {
            if (i == line.length() || isGap(line.charAt(i))) {
                if (i > start) {
                    groups.add(line.substring(start, i));
                }
                start = i + 1;
            }
        }
        return groups;
    }

    private static boolean isCell(char c, boolean letters) {
        return Symbols.isPlain(c) || (letters && Symbols.isLetter(c));
    }

    /** Whether this many cells make a row or a grid. */
    static boolean isWhole(int cells) {
        return Symbols.isRowLength(cells) || Symbols.isGridLength(cells);
    }
}
