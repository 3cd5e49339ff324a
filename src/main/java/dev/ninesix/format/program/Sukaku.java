package dev.ninesix.format.program;

import dev.ninesix.format.grid.CellSymbols;
import dev.ninesix.format.grid.PuzzleBuilder;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Puzzle;
import java.util.Optional;

/** Candidates in 729 characters, nine a cell, with each digit at its own place. Line ends may fall anywhere. */
public final class Sukaku {
    private static final int LENGTH = 729;

    /** So many digits stand at their own places in no list of plain grids. */
    private static final int TELLING_LENGTH = 243;

    /** A puzzle, and the offset just past it. */
    public record Found(Puzzle puzzle, int end) {}

    private Sukaku() {}

    /** Empty when the text from this offset on is something else. Throws when it starts as one and breaks off. */
    public static Optional<Found> at(String text, int start) {
        int[] cells = null;
        int place = 0;
        int digits = 0;
        int marks = 0;
        int end = start;
        boolean spaced = false;
        for (; end < text.length() && place < LENGTH && end - start < 4 * LENGTH; end++) {
            char c = text.charAt(end);
            if (place > 0 && Character.isWhitespace(c)) {
                spaced |= c == ' ';
                continue;
            }
            if (c == '1' + place % 9) {
                marks |= 1 << (c - '0');
                digits++;
            } else if (".0*_".indexOf(c) < 0) {
                break;
            }
            if (++place % 9 == 0) {
                if (marks == 0) {
                    break;
                }
                cells = cells == null ? new int[81] : cells;
                cells[place / 9 - 1] = marks;
                marks = 0;
            }
        }
        // With spaces between the cells, it may yet be a grid of pencil marks.
        if (cells == null || place < (spaced ? LENGTH : TELLING_LENGTH) || digits <= TELLING_LENGTH / 9) {
            return Optional.empty();
        }
        if (place < LENGTH || (end < text.length() && CellSymbols.isPlain(text.charAt(end)))) {
            throw Fault.INVALID_PUZZLE.because(
                    "these look like the 729 candidates of a sukaku, but they break off or run on at cell "
                            + Math.min(81, place / 9 + 1));
        }
        PuzzleBuilder builder = new PuzzleBuilder(9);
        for (int cell = 0; cell < cells.length; cell++) {
            int allowed = cells[cell];
            builder.allow(cell, digit -> (allowed & (1 << digit)) != 0);
        }
        return Optional.of(new Found(builder.puzzle(), end));
    }
}
