package dev.ninesix.solve;

import dev.ninesix.model.Budget;

/** Adds up work in ticks of about a nanosecond, and pays for it from a budget in whole steps. */
final class WorkMeter {
    private static final int TICKS_PER_STEP = 100;

    private long ticks;

    void add(long work) {
        ticks += work;
    }

    /** Tells whether more work may follow. */
    boolean pay(Budget budget) {
        long steps = ticks / TICKS_PER_STEP;
        ticks -= steps * TICKS_PER_STEP;
        return budget.spend(steps);
    }
}
