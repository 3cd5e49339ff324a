package dev.ninesix.format.grid;

import dev.ninesix.model.Board;
import dev.ninesix.model.Fault;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** The cells of a text that is known to hold one board and nothing else. */
public final class SingleBoardReader {
    /** A grid of any size has fewer lines, even with a ruling and an empty line after each row. */
    private static final int MOST_IN_A_GRID = 100;

    private SingleBoardReader() {}

    /** Its one grid, or else all of its cells in the order written, however many they are. */
    public static Board read(String written) {
        if (CellSymbols.isGridLength(written.length()) && CellSymbols.isPlain(written)) {
            return CellSymbols.board(written);
        }
        Iterator<String> text = written.lines().iterator();
        List<TextLine> lines = new ArrayList<>();
        while (text.hasNext() && lines.size() < MOST_IN_A_GRID) {
            lines.add(new TextLine(text.next(), lines.size() + 1));
        }
        int start = (int) lines.stream().takeWhile(TextLine::isRuling).count();
        TextTable.GridMatch square = text.hasNext() || start == lines.size() ? null : GridFinder.find(lines, start);
        if (square != null
                && square.layers().size() == 1
                && CellSymbols.of(square.layers().getFirst().fields()) != null
                && lines.stream().skip(square.end()).allMatch(TextLine::isRuling)) {
            return CellSymbols.board(square.layers().getFirst().symbols());
        }
        StringBuilder cells = new StringBuilder();
        for (int i = 0; i < lines.size() || text.hasNext(); i++) {
            TextLine line = i < lines.size() ? lines.get(i) : new TextLine(text.next(), i + 1);
            cells.append(line.isRuling() ? "" : cells(line));
        }
        return CellSymbols.board(cells.toString());
    }

    private static String cells(TextLine line) {
        String cells = OneLineGridFinder.hasSpacesForBlanks(line.text())
                ? line.text()
                : line.isComment() ? null : line.cells();
        if (cells != null) {
            return cells;
        }
        String joined = String.join("", RowSplitter.words(line.text()));
        for (int i = 0; i < joined.length(); i++) {
            if (!CellSymbols.isPlain(joined.charAt(i))) {
                throw Fault.UNREADABLE_REQUEST
                        .because(OneLineGridFinder.notACell(joined, i))
                        .onLine(line.number());
            }
        }
        return joined;
    }
}
