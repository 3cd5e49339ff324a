package dev.ninesix.format;

import dev.ninesix.format.grid.CellSymbols;
import dev.ninesix.format.grid.SingleBoardReader;
import dev.ninesix.model.Board;
import dev.ninesix.model.Refusal;
import java.util.List;

/** A sudoku's cells as text: any size, with any spaces, line ends or rulings. */
public final class GridText {
    private static final int LONGEST_WRAPPED = 200;

    private GridText() {}

    /**
     * The cells in the order written. Their number and range are the caller's to check, since it knows the size.
     *
     * @throws Refusal when a line holds something that is no cell
     */
    public static Board read(String text) {
        if (CellSymbols.isGridLength(text.length()) && CellSymbols.isPlain(text)) {
            return CellSymbols.board(text);
        }
        return SingleBoardReader.read(text.lines().iterator());
    }

    /** Joins a 9x9 on one line that a mail program or a terminal has folded at a fixed width. Other text stays as it is. */
    static String unfolded(String text) {
        if (text.length() > LONGEST_WRAPPED || text.indexOf('\n') < 0) {
            return text;
        }
        List<String> lines = text.strip().lines().toList();
        String cells = String.join("", lines);
        boolean folded = lines.size() > 1
                && cells.length() == 81
                && lines.getFirst().length() > 16
                && lines.stream()
                        .limit(lines.size() - 1L)
                        .allMatch(line -> line.length() == lines.getFirst().length())
                && CellSymbols.isPlain(cells);
        return folded ? cells : text;
    }
}
