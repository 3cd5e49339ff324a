package dev.ninesix.logic.technique;

import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.notes.Unit;
import org.jspecify.annotations.Nullable;

/** One move in a line of reasoning. A line starts with what it supposes, and each move follows from those before. */
@SuppressWarnings("ArrayRecordComponent") // Two that hold arrays are never meant to be equal.
public sealed interface Inference {
    /**
     * One of the cells holds the digit. With no cell, or no digit, the line has reached a contradiction.
     *
     * @param house where these are the digit's last places; null when it is its cell's last digit, or is supposed
     */
    record Holds(int[] cells, int bit, @Nullable Unit house) implements Inference {
        public static Holds of(int cell, int bit) {
            return new Holds(new int[] {cell}, bit, null);
        }

        @Override
        public boolean isContradiction() {
            return cells.length == 0 || bit == 0;
        }
    }

    /** The clue keeps the digits out of the cell. */
    record Barred(Clue clue, int cell, int digits) implements Inference {}

    /** There is no way left to meet the clue. */
    record Unmet(Clue clue) implements Inference {
        @Override
        public boolean isContradiction() {
            return true;
        }
    }

    default boolean isContradiction() {
        return false;
    }
}
