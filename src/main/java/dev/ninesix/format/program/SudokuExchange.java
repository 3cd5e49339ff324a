package dev.ninesix.format.program;

import dev.ninesix.format.grid.CellSymbols;
import dev.ninesix.format.grid.PuzzleBuilder;
import dev.ninesix.model.Fault;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The links of sudokuexchange.com. A character is a number in base 62: its units are a cell, and its tens count the blanks after it. */
public final class SudokuExchange {
    public static final LineFormat LINK = new LineFormat(
            line -> line.contains("sudokuexchange"),
            Pattern.compile(
                    "sudokuexchange\\.com/play/?\\?(?:[^\\s&]{1,200}+&(?:amp;)?){0,9}?s=(\\p{Alnum}++)(?![._*-]\\S)"),
            SudokuExchange::read);

    private SudokuExchange() {}

    private static PuzzleBuilder read(MatchResult link) {
        StringBuilder cells = new StringBuilder();
        link.group(1)
                .chars()
                .map(c -> Character.digit(c, 36) + (Character.isLowerCase(c) ? 26 : 0))
                .forEach(number -> cells.append(number % 10).repeat('0', number / 10));
        if (cells.length() != 81) {
            throw Fault.INVALID_PUZZLE.because(
                    "this Sudoku Exchange link holds " + cells.length() + " of a grid's 81 cells");
        }
        return PuzzleBuilder.of(CellSymbols.board(cells.toString()));
    }
}
