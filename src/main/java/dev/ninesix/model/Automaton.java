package dev.ninesix.model;

/** Reads digits one by one, from the state 0. Its states should be few: engines hold a node for each at each place. */
@FunctionalInterface
public interface Automaton {
    int REJECT = -1;

    /** The state after the digit at this place, counted from 0, or {@link #REJECT}. */
    int next(int state, int place, int digit);

    /** A test on the digits of three cells. */
    @FunctionalInterface
    interface TripleTest {
        boolean holds(int first, int second, int third);
    }

    /** Reads three cells. The state keeps the first two digits, a byte each. */
    static Automaton of(TripleTest test) {
        return (state, place, digit) -> {
            if (place < 2) {
                return state << 8 | digit;
            }
            return test.holds(state >> 8, state & 0xFF, digit) ? 0 : REJECT;
        };
    }
}
