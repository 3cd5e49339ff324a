package dev.ninesix.solve.hex;

import org.jspecify.annotations.Nullable;

/** The solutions that one search saw, as values. It is exact when the search ran to its end. */
@SuppressWarnings("ArrayRecordComponent") // Handed over once and never compared.
record SearchResult(int count, boolean exact, int @Nullable [] first, int @Nullable [] second) {
    /** Whether it tells if there is a solution. */
    boolean isSettled() {
        return exact || count > 0;
    }
}
