package dev.ninesix.format;

import dev.ninesix.model.Board;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Refusal;
import java.util.List;
import java.util.Optional;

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
        if (Symbols.isGridLength(text.length()) && text.chars().allMatch(c -> Symbols.isPlain((char) c))) {
            return Symbols.board(text);
        }
        Rulings rulings = new Rulings(text);
        StringBuilder symbols = new StringBuilder();
        for (TextLines lines = new TextLines(text, 1); lines.hasNext(); ) {
            String line = Symbols.asTyped(lines.next());
            if (!rulings.covers(line)) {
                symbols.append(cells(line, lines.number()));
            }
        }
        return Symbols.board(symbols.toString());
    }

    /** A 9x9 on one line that a mail program or a terminal has folded at a fixed width. */
    static Optional<Board> wrapped(String text) {
        if (text.length() > LONGEST_WRAPPED || text.indexOf('\n') < 0) {
            return Optional.empty();
        }
        List<String> lines = text.strip().lines().toList();
        String cells = String.join("", lines);
        boolean folded = lines.size() > 1
                && cells.length() == 81
                && lines.getFirst().length() > Symbols.LARGEST_SIDE
                && lines.stream()
                        .limit(lines.size() - 1L)
                        .allMatch(line -> line.length() == lines.getFirst().length())
                && cells.chars().allMatch(c -> Symbols.isPlain((char) c));
        return folded ? Optional.of(Symbols.board(cells)) : Optional.empty();
    }

    private static String cells(String line, int number) {
        if (GridLine.hasSpacesForBlanks(line)) {
            return line;
        }
        String cells = CellLine.read(line);
        if (cells != null) {
            return cells;
        }
        String joined = String.join("", CellLine.groups(line));
        for (int i = 0; i < joined.length(); i++) {
            if (!Symbols.isPlain(joined.charAt(i))) {
                throw Fault.UNREADABLE_REQUEST
                        .because(GridLine.notACell(joined, i))
                        .onLine(number);
            }
        }
        return joined;
    }
}
