package dev.ninesix.logic;

import dev.ninesix.model.Budget;
import java.util.List;

/** The work of a whole solve. */
final class Effort {
    private Effort() {}

    static double of(Notes notes, int[] givens, List<Deduction> steps, Budget budget) {
        return steps.stream().mapToDouble(step -> step.reason().rating()).sum();
    }
}
