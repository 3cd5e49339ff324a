package dev.ninesix.challenge;

/** What came of handing in a board. */
public sealed interface Result {
    long elapsedMillis();

    /** The board is not a solution, and the clock runs on. */
    record Unsolved(long elapsedMillis) implements Result {}

    /** With the rank that the time took when it was set. */
    record Ranked(long elapsedMillis, int rank) implements Result {}

    record Unranked(long elapsedMillis, UnrankedReason reason) implements Result {}
}
