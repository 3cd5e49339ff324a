package dev.ninesix.drill;

import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Request bodies that the drills share. */
final class Requests {
    /** A legal grid: each row is the one above, shifted. */
    static final String FULL_GRID = IntStream.range(0, 81)
            .mapToObj(cell -> "" + ((cell / 9 * 3 + cell / 27 + cell) % 9 + 1))
            .collect(Collectors.joining());

    static final String EASY_GRID = "0".repeat(9) + FULL_GRID.substring(9);

    static final String CONFLICTS = "{\"puzzle\": \"%s\", \"board\": \"%s\"}".formatted(EASY_GRID, FULL_GRID);

    static final String QUICK_SOLVE = "{\"puzzle\": \"%s\"}".formatted(EASY_GRID);

    /** Counts the solutions of an empty 16x16: long enough to queue behind, and well within the budget. */
    static final String SLOW_SOLVE = "{\"puzzle\": {\"size\": 16}, \"countLimit\": 100000}";

    /** Searches until its budget is spent. */
    static final String SLOWEST_SOLVE = """
            {"puzzle": {"type": "custom", "size": 16, "constraints": [{"kind": "anti-knight"}, {"kind": "anti-king"},
              {"kind": "non-consecutive"}]}, "countLimit": 100000}""";

    private Requests() {}

    static String generate(Object seed) {
        return "{\"difficulty\": \"easy\", \"seed\": \"%s\"}".formatted(seed);
    }
}
