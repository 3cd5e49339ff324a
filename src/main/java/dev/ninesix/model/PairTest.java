package dev.ninesix.model;

/** A test on the values of two cells. */
@FunctionalInterface
public interface PairTest {
    boolean holds(int first, int second);
}
