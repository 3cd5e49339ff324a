package dev.ninesix.model;

/** A test on the values of two cells. */
@FunctionalInterface
public interface PairTest {
    boolean holds(int first, int second);

    /**
     * For hints: what it asks of one cell, such as "at least 2 more than R1C1". It is empty where the rule of the kind
     * says as much.
     */
    default String asks(boolean ofFirst, String other) {
        return "";
    }
}
