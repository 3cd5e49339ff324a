package dev.ninesix.model;

import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** How the JSON of f-puzzles writes a kind. */
public sealed interface Notation {
    /** A key at the top that is true. */
    record Flag(String key, Constraint meaning) implements Notation {}

    /** A rule that the format spreads over several keys, or over the grid, and so has code of its own there. */
    record Special() implements Notation {}

    /**
     * A key that lists clues.
     *
     * @param value the {@code value} that tells this kind from others of the key, by size. Without one, a clue's value
     *     is its sum or its value
     * @param twin the plain drawing that goes with each clue, since SudokuPad skips the key
     *
     */
    record Listing(
            String key,
            Form form,
            @Nullable IntFunction<String> value,
            @Nullable Twin twin) implements Notation {
        public Listing valued(IntFunction<String> bySize) {
            return new Listing(key, form, bySize, twin);
        }

        public Listing twinned(String name, String colour) {
            return new Listing(key, form, value, new Twin(name, colour));
        }
    }

    record Twin(String name, String colour) {}

    /** Where a listed clue has its cells. */
    enum Form {
        /** In {@code cells}. */
        CELLS,
        /** The same, read in the order of the grid. */
        SORTED_CELLS,
        /** The same as the first, and a clue without a value is no clue. */
        LETTERED,
        /** One in {@code cell}, and all the clues of the key are one constraint. */
        EACH_CELL,
        /** Each of {@code lines} is a constraint. */
        LINES,
        /** The same, each from the circle in {@code cells}. */
        ARROW,
        /** The same, from a pill of several {@code cells}, which is the first group. */
        PILL,
        /** In {@code cells} and {@code cloneCells}, for each group after the first. */
        COPY,
        /** In line with {@code cell}, which lies in the margin, or along its {@code direction}. */
        OUTSIDE
    }

    static Listing listing(String key, Form form) {
        return new Listing(key, form, null, null);
    }
}
