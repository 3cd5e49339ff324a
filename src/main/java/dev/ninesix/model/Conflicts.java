package dev.ninesix.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a board breaks. The cells are in index order, and include those of conflicts that are not listed. */
public record Conflicts(List<Conflict> listed, List<Cell> blamed, boolean isTruncated) {
    /** More than a full 16x16 of one digit raises under any one type. */
    public static final int MOST_LISTED = 1000;

    public boolean isEmpty() {
        return blamed.isEmpty();
    }

    /** A broken rule, named by a kind or such as {@code row}, with the filled cells that it blames and its constraint's index. */
    public record Conflict(
            String rule,
            List<Cell> cells,
            List<Message> message,
            @Nullable Integer constraint) {
        public Conflict {
            cells = cells.stream().sorted().distinct().toList();
        }
    }
}
