package dev.ninesix.model;

import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A broken rule and the filled cells that it blames.
 *
 * @param rule a constraint's kind, or a rule of the geometry such as {@code row} or {@code shared-digit}
 * @param constraint the index in {@link Puzzle#constraints()} of the constraint that is broken, if it is a listed one
 */
public record Conflict(
        String rule,
        List<Cell> cells,
        String message,
        @Nullable Integer constraint) {
    public Conflict {
        cells = cells.stream().sorted().distinct().toList();
    }

    public Conflict(String rule, List<Cell> cells, String message) {
        this(rule, cells, message, null);
    }

    /** One conflict for each value that stands more than once in the cells; {@code place} ends its sentence. */
    public static Stream<Conflict> repeats(String rule, List<Cell> cells, Board board, String place) {
        BitSet seen = new BitSet();
        BitSet repeated = new BitSet();
        for (Cell cell : cells) {
            int value = board.get(cell);
            if (value != 0 && seen.get(value)) {
                repeated.set(value);
            }
            seen.set(value);
        }
        if (repeated.isEmpty()) {
            return Stream.empty();
        }
        return repeated.stream().mapToObj(value -> {
            List<Cell> holders =
                    cells.stream().filter(cell -> board.get(cell) == value).toList();
            String times = holders.size() == 2 ? "twice" : holders.size() + " times";
            return new Conflict(rule, holders, value + " appears " + times + " " + place);
        });
    }

    Conflict from(int constraintIndex) {
        return new Conflict(rule, cells, message, constraintIndex);
    }
}
