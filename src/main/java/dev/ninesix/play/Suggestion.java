package dev.ninesix.play;

import dev.ninesix.model.Entry;
import dev.ninesix.model.constraint.Constraint;
import org.jspecify.annotations.Nullable;

/**
 * One thing to add to a draft that has several solutions: a given or a clue. It leaves at least one.
 *
 * @param count how many it leaves, when they are few
 */
public record Suggestion(
        @Nullable Entry given,
        @Nullable Constraint clue,
        @Nullable Integer count) {}
