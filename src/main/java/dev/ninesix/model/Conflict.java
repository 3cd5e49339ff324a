package dev.ninesix.model;

import dev.ninesix.model.message.Message;
import java.util.List;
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
        List<Message> message,
        @Nullable Integer constraint) {
    public Conflict {
        cells = cells.stream().sorted().distinct().toList();
    }
}
