package dev.ninesix.format.program;

import dev.ninesix.format.grid.CellSymbols;
import dev.ninesix.format.grid.PuzzleBuilder;
import dev.ninesix.model.Board;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Refusal;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A line of HoDoKu's library: {@code :technique:digits:grid:deleted:...}. What follows describes a step. */
public final class Hodoku {
    public static final LineFormat FORMAT = new LineFormat(
            line -> line.indexOf(':') >= 0,
            Pattern.compile(
                    "(?<![^\\s\",;]):[\\w-]{0,12}+:[\\w ,]{0,20}+:([+.\\d]{60,}+)(?::([^:\",;]*+)(?::[\\d :]*+)?)?"),
            Hodoku::read);

    private Hodoku() {}

    private static PuzzleBuilder read(MatchResult match) {
        String givens = match.group(1).replaceAll("\\+[1-9]", ".");
        if (givens.length() != 81 || givens.contains("+")) {
            throw Fault.INVALID_PUZZLE.because(
                    "the grid of a HoDoKu line has 81 cells, but this one has " + givens.length());
        }
        Board board = CellSymbols.board(givens);
        int[] deleted = new int[board.cellCount()];
        for (String triple : Objects.requireNonNullElse(match.group(2), "").split("\\s+", -1)) {
            if (triple.matches("[1-9]{3}")) {
                deleted[(triple.charAt(1) - '1') * 9 + triple.charAt(2) - '1'] |= 1 << (triple.charAt(0) - '0');
            } else if (!triple.isEmpty()) {
                throw Fault.INVALID_PUZZLE.because(
                        "HoDoKu writes a deleted candidate as its digit, row and column, not as "
                                + Refusal.quote(triple));
            }
        }
        PuzzleBuilder builder = PuzzleBuilder.of(board);
        IntStream.range(0, deleted.length)
                .filter(cell -> board.get(cell) == 0)
                .forEach(cell -> builder.allow(cell, digit -> (deleted[cell] & (1 << digit)) == 0));
        return builder;
    }
}
