package dev.ninesix.solve;

/**
 * The rules of one kind that must be looked at again, as one word. Rule i has bit i mod 64, so beyond 64 rules several
 * share a bit and are woken together.
 */
final class Agenda {
    private final int[][] scopes;
    private final long[] watchers;
    private long waiting;
    private int current;

    /** Each rule is woken by the cells of its scope. */
    Agenda(int[][] scopes, int cellCount) {
        this.scopes = scopes;
        watchers = new long[cellCount];
        for (int rule = 0; rule < scopes.length; rule++) {
            for (int cell : scopes[rule]) {
                watchers[cell] |= 1L << rule;
            }
        }
        clear();
    }

    void wake(int cell) {
        waiting |= watchers[cell];
    }

    void clear() {
        waiting = 0;
        current = scopes.length;
    }

    boolean hasNext() {
        return waiting != 0 || current + Long.SIZE < scopes.length;
    }

    /** Takes the rules in turn, so that none is run again while others wait. */
    int next() {
        if (current + Long.SIZE < scopes.length) {
            current += Long.SIZE;
        } else {
            long later = waiting & (-2L << current);
            current = Long.numberOfTrailingZeros(later != 0 ? later : waiting);
            waiting ^= 1L << current;
        }
        return current;
    }

    /** The cells of the rule that was taken last. */
    int[] scope() {
        return scopes[current];
    }
}
