package dev.ninesix.logic.hex;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Entry;
import dev.ninesix.network.hex.HexDomains;
import dev.ninesix.network.hex.HexNetwork;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/** A board in play, with the numbers that a player would pencil into each empty hexagon. */
final class HexNotes {
    private final HexNetwork network;
    private final HexDomains domains;
    private final boolean[] filled;
    private final int[] history;
    private int filledCount;

    /** @param board numbers that break no rule, with 0 for an empty hexagon */
    HexNotes(HexNetwork network, int[] board) {
        this.network = network;
        this.domains = new HexDomains(network);
        this.filled = new boolean[board.length];
        this.history = new int[board.length];
        for (int cell = 0; cell < board.length; cell++) {
            if (board[cell] != 0) {
                place(cell, network.valueOf(board[cell]));
            }
        }
    }

    HexNetwork network() {
        return network;
    }

    HexDomains domains() {
        return domains;
    }

    boolean isEmpty(int cell) {
        return !filled[cell];
    }

    int valueAt(int filledCell) {
        return domains.select(filledCell, 0);
    }

    int emptyCount() {
        return filled.length - filledCount;
    }

    int[] emptyCells() {
        return where(this::isEmpty);
    }

    int[] emptyNeighbours(int cell) {
        return where(other -> isEmpty(other) && network.connected(cell, other));
    }

    int[] unplaced() {
        return domains.values(domains.unplaced());
    }

    /** The empty hexagons that can take the value. */
    int[] places(int value) {
        return where(cell -> isEmpty(cell) && domains.has(cell, value));
    }

    void place(int cell, int value) {
        filled[cell] = true;
        history[filledCount++] = cell;
        domains.keep(cell, value);
        domains.remove(domains.unplaced(), value);
        for (int other = 0; other < filled.length; other++) {
            if (isEmpty(other)) {
                domains.remove(other, value);
            }
        }
        for (int neighbour : network.neighbours(cell)) {
            if (isEmpty(neighbour)) {
                domains.keepAll(neighbour, network.partners(value));
            }
        }
    }

    /** Crosses out those of the hexagon's candidates that pass the test, and adds them to the list. */
    void strike(int cell, IntPredicate test, List<Entry> struck) {
        for (int value : domains.values(cell)) {
            if (test.test(value)) {
                domains.remove(cell, value);
                struck.add(entry(cell, value));
            }
        }
    }

    Entry entry(int cell, int value) {
        return new Entry(new Cell(cell), network.number(value));
    }

    long mark() {
        return (long) domains.mark() << 32 | filledCount;
    }

    void undo(long mark) {
        domains.undo((int) (mark >>> 32));
        while (filledCount > (int) mark) {
            filled[history[--filledCount]] = false;
        }
    }

    private int[] where(IntPredicate test) {
        int[] cells = new int[filled.length];
        int count = 0;
        for (int cell = 0; cell < filled.length; cell++) {
            if (test.test(cell)) {
                cells[count++] = cell;
            }
        }
        return Arrays.copyOf(cells, count);
    }
}
