package dev.ninesix.format.grid;

import dev.ninesix.model.Board;
import dev.ninesix.model.SquareGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The characters that stand for cells, one a cell: digits, letters for 10 and up, and the marks for a blank. */
public final class CellSymbols {
    /** Stands for an empty field between two commas, tabs or bars. */
    static final char EMPTY_FIELD = ' ';

    static final int LARGEST_SIDE = 16;

    private static final String BLANKS = ".0_-*Xx?·•□";
    private static final String WRITTEN = ".123456789ABCDEFG";

    private static final List<String> ASCII = IntStream.range(0, 128)
            .mapToObj(c -> c == EMPTY_FIELD ? "" : Character.toString(c))
            .toList();

    private CellSymbols() {}

    public static boolean isBlank(char c) {
        return c == '.' || c == '0' || (!isDigit(c) && BLANKS.indexOf(c) >= 0);
    }

    /** Undoes what a word processor does to dots and dashes, and an East Asian keyboard to digits and punctuation. */
    static String asTyped(String line) {
        if (all(line, c -> c < '–')) {
            return line;
        }
        StringBuilder typed = new StringBuilder();
        line.replace("…", "...")
                .replaceAll("[–—―−]", "-")
                .chars()
                .forEach(c -> typed.append((char) (c >= '！' && c <= '～' ? c - '！' + '!' : c)));
        return typed.toString();
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    /** A digit or a blank: all that a grid of 9x9 or less is written with. */
    public static boolean isPlain(char c) {
        return isDigit(c) || isBlank(c);
    }

    public static boolean isPlain(String text) {
        return all(text, c -> isPlain((char) c));
    }

    /** A loop, since a stream would cost as much as reading the grid. */
    private static boolean all(String text, IntPredicate test) {
        for (int i = 0; i < text.length(); i++) {
            if (!test.test(text.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    public static long countPlain(String text) {
        return text.chars().filter(c -> isPlain((char) c)).count();
    }

    /** The letters that repeat the one before, as they do in a map of regions. */
    static long countDoubledLetters(String text) {
        return IntStream.range(1, text.length())
                .filter(i -> isLatin(text.charAt(i)) && text.charAt(i) == text.charAt(i - 1))
                .count();
    }

    static long countDigits(String text) {
        return text.chars().filter(c -> isDigit((char) c)).count();
    }

    static boolean isBlank(String field) {
        return field.length() == 1 && isBlank(field.charAt(0));
    }

    /** True for an empty text too. */
    static boolean isNumber(String text) {
        return all(text, c -> isDigit((char) c));
    }

    static boolean isLatin(char c) {
        return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
    }

    static boolean hasLetter(String text) {
        return !all(text, c -> !isLatin((char) c));
    }

    /** What may stand between cells: spaces, rulings, delimiters, quotes and brackets. */
    static boolean isGap(char c) {
        if (isDigit(c) || c == '.') {
            return false;
        }
        boolean boxDrawing = c >= '\u2500' && c <= '\u257F';
        boolean invisible = Character.getType(c) == Character.FORMAT || c == '\u001A';
        return Character.isWhitespace(c)
                || Character.isSpaceChar(c)
                || boxDrawing
                || invisible
                || "|+!:,;\"'`[](){}".indexOf(c) >= 0;
    }

    /** Whether this many cells make a row or a grid. */
    public static boolean isWhole(int cells) {
        return isRowLength(cells) || isGridLength(cells);
    }

    /** A field for each character. */
    public static List<String> each(String text) {
        List<String> fields = new ArrayList<>(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            fields.add(c < ASCII.size() ? ASCII.get(c) : String.valueOf(c));
        }
        return fields;
    }

    /** One symbol for each field; null unless every one is a cell. */
    static @Nullable String of(@Nullable List<String> fields) {
        if (fields == null) {
            return null;
        }
        boolean large = mayHaveLetters(fields.size());
        char[] symbols = new char[fields.size()];
        for (int i = 0; i < symbols.length; i++) {
            String field = fields.get(i);
            if (field.isEmpty()) {
                symbols[i] = EMPTY_FIELD;
            } else if (field.length() == 1 && (isPlain(field.charAt(0)) || (large && isLetter(field.charAt(0))))) {
                symbols[i] = field.charAt(0);
            } else if (large && field.length() == 2 && field.compareTo("10") >= 0 && field.compareTo("16") <= 0) {
                symbols[i] = of(Integer.parseInt(field));
            } else {
                return null;
            }
        }
        return new String(symbols);
    }

    /** One that stands for a digit. */
    static boolean isLetter(char c) {
        return (c >= 'A' && c <= 'P') || (c >= 'a' && c <= 'p');
    }

    public static boolean isRowLength(int cells) {
        return SquareGrid.USUAL_SIZES.contains(cells);
    }

    public static boolean isGridLength(int cells) {
        return side(cells) * side(cells) == cells && isRowLength(side(cells));
    }

    /** Whether this many cells are a row or a grid that has digits above 9. */
    static boolean mayHaveLetters(int cells) {
        return cells == 12 || cells == 16 || cells == 144 || cells == 256;
    }

    /** Whether these cells hold nothing above a 4, so that 16 of them can be a whole grid. */
    static boolean fitsSmallestGrid(String symbols) {
        return all(symbols, c -> Character.digit(c, 26) <= 4);
    }

    public static int side(int cellCount) {
        return (int) StrictMath.sqrt(cellCount);
    }

    public static char of(int value) {
        return WRITTEN.charAt(value);
    }

    /**
     * The values of the symbols. A 16x16, and a 12x12 likewise, is met in three alphabets, told apart by what occurs: 1-9 with A-G, A-P with
     * no digits, and 0-9 with A-F beside another mark for a blank.
     */
    public static Board board(String symbols) {
        return board(symbols, isLarge(symbols) && countsFromZero(symbols));
    }

    static Board board(String symbols, boolean fromZero) {
        int valueOfA = isAlphabetic(symbols) ? 1 : 10;
        int shift = fromZero ? 1 : 0;
        int[] values = new int[symbols.length()];
        for (int i = 0; i < values.length; i++) {
            char c = symbols.charAt(i);
            if (isDigit(c)) {
                values[i] = c - '0' + shift;
            } else if (isLetter(c)) {
                values[i] = Character.toUpperCase(c) - 'A' + valueOfA + shift;
            }
        }
        return Board.of(values);
    }

    /** Says so when a plain grid of these symbols is renumbered. */
    static Optional<String> renumbering(String symbols) {
        int side = side(symbols.length());
        if (countsFromZero(symbols)) {
            return Optional.of("0 to " + of(side - 1) + " were read as 1 to " + side);
        }
        return isAlphabetic(symbols)
                ? Optional.of("A to " + (char) ('A' + side - 1) + " were read as 1 to " + side)
                : Optional.empty();
    }

    private static boolean isLarge(String symbols) {
        return symbols.length() > 81 && isGridLength(symbols.length());
    }

    private static boolean isAlphabetic(String symbols) {
        return isLarge(symbols) && all(symbols, c -> c < '1' || c > '9') && !all(symbols, c -> !isLetter((char) c));
    }

    /** Whether 0 is a digit: another mark is the blank, the highest digit is missing, and no row has two zeros. */
    public static boolean countsFromZero(String symbols) {
        int side = side(symbols.length());
        return symbols.indexOf('0') >= 0
                && all(symbols, c -> Character.digit(c, 26) < side)
                && symbols.chars().anyMatch(c -> c == EMPTY_FIELD || (c != '0' && isBlank((char) c)))
                && !isAlphabetic(symbols)
                && IntStream.range(0, side)
                        .mapToObj(row -> symbols.substring(row * side, (row + 1) * side))
                        .allMatch(row -> row.indexOf('0') == row.lastIndexOf('0'));
    }
}
