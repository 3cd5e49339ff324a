package dev.ninesix.logic;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A step as data: why it holds and what it does.
 *
 * @param rule with the item, where to look to find the step again; a trial has none
 */
record Deduction(
        Reason reason,
        List<Strike> strikes,
        @Nullable Entry placement,
        @Nullable Rule rule,
        int item) {
    /** The candidates that one cell loses. */
    record Strike(int cell, int digits) {}

    int struckFrom(int cell) {
        for (Strike strike : strikes) {
            if (strike.cell() == cell) {
                return strike.digits();
            }
        }
        return 0;
    }
}
