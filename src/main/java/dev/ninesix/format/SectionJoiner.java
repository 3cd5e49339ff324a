package dev.ninesix.format;

import dev.ninesix.format.grid.PuzzleSink;
import dev.ninesix.format.program.Iss;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * Holds each puzzle of a text back until the next one starts, since what follows may belong to it. That is its solution,
 * or another section of a text for Interactive Sudoku Solver, in which a grid and any strings make one puzzle.
 */
final class SectionJoiner implements PuzzleSink {
    static final String JOINED = "the lines from here on were read as one puzzle; put a title between two";

    private final ImportCollector collector;
    private final StringBuilder items = new StringBuilder();
    private @Nullable Puzzle held;
    private int firstLine;
    private int itemsLine;

    private int lastTitleLine;

    /** False for a link, which is whole. */
    private boolean open;

    SectionJoiner(ImportCollector collector) {
        this.collector = collector;
    }

    /** Takes a typed grid or a killer string. */
    @Override
    public void add(Puzzle grid, int line) {
        if (grid.givens().isFull() && grid.constraints().isEmpty() && (held != null || hasItems())) {
            Puzzle before = joined();
            if (before.size() == grid.size() && !before.givens().isFull() && before.isSolvedBy(grid.givens())) {
                close();
                return;
            }
            if (!before.constraints().isEmpty() && held != null) {
                warn(line, "this full grid does not solve the puzzle before it, so it was read as a puzzle");
            }
        }
        joinOrStart(held == null && hasItems() && !Iss.contradicts(items, grid), line);
        held = grid;
    }

    /** Takes a puzzle to which only its solution can belong. */
    void addWhole(Puzzle puzzle, int line) {
        joinOrStart(false, line);
        held = puzzle;
        open = false;
    }

    /** Takes a string of Interactive Sudoku Solver. One that contradicts what is held is the next puzzle of a list. */
    void addItems(String string, int line) {
        joinOrStart(!Iss.contradicts(string, items) && (held == null || !Iss.contradicts(string, held)), line);
        itemsLine = hasItems() ? itemsLine : line;
        collector.checkLength(items.append(string));
    }

    boolean hasItems() {
        return !items.isEmpty();
    }

    @Override
    public void title(int line) {
        lastTitleLine = line;
    }

    @Override
    public void warn(int line, String warning) {
        collector.warn(line, warning);
    }

    /** Hands over what is held. */
    void close() {
        if (held != null || hasItems()) {
            collector.add(joined(), firstLine);
        }
        held = null;
        items.setLength(0);
        open = false;
    }

    private void joinOrStart(boolean fits, int line) {
        if (open && fits && lastTitleLine <= firstLine) {
            warn(firstLine, JOINED);
        } else {
            close();
            firstLine = line;
            open = true;
        }
    }

    private Puzzle joined() {
        try {
            return held != null && !hasItems()
                    ? held
                    : Iss.read(items.toString(), held).puzzle();
        } catch (Refusal fault) {
            throw fault.onLine(itemsLine);
        }
    }
}
