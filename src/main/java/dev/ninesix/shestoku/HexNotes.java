package dev.ninesix.shestoku;

import dev.ninesix.model.Board;
import dev.ninesix.model.PencilMarks;
import dev.ninesix.model.Puzzle;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/** A board in play, with the values that each empty hexagon can still take. The solver and the grader both work on it. */
public final class HexNotes {
    private static final int EMPTY = -1;

    private final HexNetwork network;
    private final int words;
    private final int[] values;
    private final long[] unplaced;

    /** For each hexagon, {@code words} words: its candidates, and perhaps values that have since been placed. */
    private final long[] allowed;

    /** The first {@code emptyCount} are the empty hexagons in reading order, however the puzzle lists them. */
    private final int[] empty;

    private int emptyCount;

    /** @param board numbers that break no rule, with 0 for an empty hexagon */
    public HexNotes(HexNetwork network, int[] board) {
        this.network = network;
        words = network.words();
        values = new int[board.length];
        unplaced = Bits.full(board.length);
        allowed = new long[board.length * words];
        empty = IntStream.range(0, board.length)
                .boxed()
                .sorted(Comparator.comparing(network::hex))
                .mapToInt(Integer::intValue)
                .toArray();
        emptyCount = board.length;
        Arrays.fill(values, EMPTY);
        Arrays.fill(allowed, -1L);
        for (int cell = 0; cell < board.length; cell++) {
            if (board[cell] != 0) {
                place(cell, network.valueOf(board[cell]));
            }
        }
    }

    private HexNotes(HexNotes other) {
        network = other.network;
        words = other.words;
        values = other.values.clone();
        unplaced = other.unplaced.clone();
        allowed = other.allowed.clone();
        empty = other.empty.clone();
        emptyCount = other.emptyCount;
    }

    /** Within what a player has pencilled in. */
    public static HexNotes of(Puzzle puzzle, Board board, PencilMarks pencilled) {
        HexNotes notes = new HexNotes(HexNetwork.of(puzzle), board.toArray());
        for (int cell : notes.emptyCells()) {
            Arrays.stream(notes.candidates(cell))
                    .filter(value -> !pencilled.allows(cell, notes.network.number(value)))
                    .forEach(value -> notes.remove(cell, value));
        }
        return notes;
    }

    public HexNotes copy() {
        return new HexNotes(this);
    }

    public HexNetwork network() {
        return network;
    }

    public boolean isEmpty(int cell) {
        return values[cell] == EMPTY;
    }

    public int valueAt(int filledCell) {
        return values[filledCell];
    }

    /** The value in each hexagon, which is negative in an empty one. */
    public int[] values() {
        return values.clone();
    }

    /** The numbers placed so far, with 0 for an empty hexagon. */
    public int[] board() {
        return Arrays.stream(values)
                .map(value -> value == EMPTY ? 0 : network.number(value))
                .toArray();
    }

    public int emptyCount() {
        return emptyCount;
    }

    public int emptyCell(int index) {
        return empty[index];
    }

    public int[] emptyCells() {
        return Arrays.copyOf(empty, emptyCount);
    }

    public int[] emptyNeighbours(int cell) {
        return Bits.where(network.neighbours(cell), this::isEmpty);
    }

    /** The empty hexagons that can take the value. */
    public int[] places(int value) {
        return Bits.where(emptyCells(), cell -> has(cell, value));
    }

    public int[] unplaced() {
        return Bits.members(unplaced);
    }

    public long unplacedWord(int word) {
        return unplaced[word];
    }

    public int unplacedAmong(long[] set) {
        int count = 0;
        for (int word = 0; word < words; word++) {
            count += Long.bitCount(unplaced[word] & set[word]);
        }
        return count;
    }

    /** How many of the numbers left may be connected to this one. */
    public int partnersLeft(int value) {
        return unplacedAmong(network.partners(value));
    }

    /** One word of an empty hexagon's candidates. */
    public long word(int cell, int word) {
        return allowed[cell * words + word] & unplaced[word];
    }

    /** A filled hexagon has only the value that it holds. */
    public boolean has(int cell, int value) {
        return isEmpty(cell) ? (word(cell, value >>> 6) & (1L << value)) != 0 : values[cell] == value;
    }

    /** Ascending. */
    public int[] candidates(int cell) {
        long[] set = new long[words];
        Arrays.setAll(set, word -> word(cell, word));
        return isEmpty(cell) ? Bits.members(set) : new int[] {values[cell]};
    }

    public int count(int emptyCell) {
        return countAmong(emptyCell, unplaced);
    }

    public int countAmong(int emptyCell, long[] set) {
        int count = 0;
        for (int word = 0; word < words; word++) {
            count += Long.bitCount(word(emptyCell, word) & set[word]);
        }
        return count;
    }

    public void place(int cell, int value) {
        values[cell] = value;
        unplaced[value >>> 6] &= ~(1L << value);
        int index = 0;
        while (empty[index] != cell) {
            index++;
        }
        System.arraycopy(empty, index + 1, empty, index, --emptyCount - index);
        for (int neighbour : network.neighbours(cell)) {
            keep(neighbour, network.partners(value));
        }
    }

    /** Like {@link #keep} and {@link #removeAll}, it tells whether a candidate went. */
    public boolean remove(int cell, int value) {
        return narrow(cell, value >>> 6, ~(1L << value));
    }

    boolean keep(int cell, long[] set) {
        boolean changed = false;
        for (int word = 0; word < words; word++) {
            changed |= narrow(cell, word, set[word]);
        }
        return changed;
    }

    boolean removeAll(int cell, long[] set) {
        boolean changed = false;
        for (int word = 0; word < words; word++) {
            changed |= narrow(cell, word, ~set[word]);
        }
        return changed;
    }

    private boolean narrow(int cell, int word, long mask) {
        boolean changed = isEmpty(cell) && (word(cell, word) & ~mask) != 0;
        allowed[cell * words + word] &= mask;
        return changed;
    }
}
