package dev.ninesix.play;

import dev.ninesix.logic.Grade;
import dev.ninesix.model.Board;
import dev.ninesix.model.Conflicts;
import dev.ninesix.model.Outcome;
import org.jspecify.annotations.Nullable;

/**
 * Whether a puzzle is valid, and its grade.
 *
 * @param outcome never {@code GAVE_UP}
 * @param grade of a valid puzzle that is not open
 * @param conflicts those among the givens
 * @param solution one of them, if there are any
 */
public record Verdict(
        boolean valid,
        Outcome outcome,
        @Nullable Grade grade,
        Conflicts conflicts,
        @Nullable Board solution) {}
