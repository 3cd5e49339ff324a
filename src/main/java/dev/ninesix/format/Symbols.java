package dev.ninesix.format;

import dev.ninesix.model.Board;
import dev.ninesix.model.SquareGrid;
import java.util.Optional;

/** The characters that stand for cells, one a cell: digits, letters for 10 and up, and the marks for a blank. */
final class Symbols {
    /** Stands for an empty field between two commas, tabs or bars. */
    static final char EMPTY_FIELD = ' ';

    static final int LARGEST_SIDE = 16;

    private static final String BLANKS = ".0_-*Xx?·•–□";
    private static final String WRITTEN = ".123456789ABCDEFG";

    private Symbols() {}

    static boolean isBlank(char c) {
        return BLANKS.indexOf(c) >= 0;
    }

    /** Undoes what a word processor does to three dots, and an East Asian keyboard to digits and punctuation. */
    static String asTyped(String line) {
        if (line.chars().allMatch(c -> c < '…')) {
            return line;
        }
        StringBuilder typed = new StringBuilder();
        line.replace("…", "...").chars().forEach(c -> typed.append((char) (c >= '！' && c <= '～' ? c - '！' + '!' : c)));
        return typed.toString();
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    /** A digit or a blank: all that a grid of 9x9 or less is written with. */
    static boolean isPlain(char c) {
        return isDigit(c) || isBlank(c);
    }

    static boolean isLetter(char c) {
        return (c >= 'A' && c <= 'P') || (c >= 'a' && c <= 'p');
    }

    static boolean isRowLength(int cells) {
        return SquareGrid.sizes().contains(cells);
    }

    static boolean isGridLength(int cells) {
        return side(cells) * side(cells) == cells && isRowLength(side(cells));
    }

    /** Whether this many cells are a row or a grid that has digits above 9. */
    static boolean mayHaveLetters(int cells) {
        return cells == 12 || cells == 16 || cells == 144 || cells == 256;
    }

    /** Whether these 16 cells can be a whole 4x4 grid, and need not be one row of a 16x16. */
    static boolean fitsSmallestGrid(String symbols) {
        return symbols.chars().noneMatch(c -> (c > '4' && c <= '9') || isLetter((char) c));
    }

    static int side(int cellCount) {
        return (int) StrictMath.sqrt(cellCount);
    }

    static char of(int value) {
        return WRITTEN.charAt(value);
    }

    /**
     * The values of the symbols. A 16x16 is met in three alphabets, told apart by what occurs: 1-9 with A-G, A-P with
     * no digits, and 0-9 with A-F beside another mark for a blank.
     */
    static Board board(String symbols) {
        boolean large = symbols.length() == LARGEST_SIDE * LARGEST_SIDE;
        int valueOfA = large && isAlphabetic(symbols) ? 1 : 10;
        int shift = large && isHexadecimal(symbols) ? 1 : 0;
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

    /** Says so when {@link #board} renumbers these symbols. */
    static Optional<String> renumbering(String symbols) {
        if (symbols.length() != LARGEST_SIDE * LARGEST_SIDE) {
            return Optional.empty();
        }
        if (isHexadecimal(symbols)) {
            return Optional.of("0 to F were read as 1 to 16");
        }
        return isAlphabetic(symbols) ? Optional.of("A to P were read as 1 to 16") : Optional.empty();
    }

    private static boolean isAlphabetic(String symbols) {
        return symbols.chars().noneMatch(c -> c >= '1' && c <= '9')
                && symbols.chars().anyMatch(c -> isLetter((char) c));
    }

    private static boolean isHexadecimal(String symbols) {
        return symbols.indexOf('0') >= 0
                && !isAlphabetic(symbols)
                && symbols.chars().anyMatch(c -> c == EMPTY_FIELD || (c != '0' && isBlank((char) c)))
                && symbols.chars().noneMatch(c -> isLetter((char) c) && Character.toUpperCase(c) > 'F');
    }
}
