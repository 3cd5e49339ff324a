package dev.ninesix.model.constraint;

/** A mark that lifts the negative rules of dots from its edge. */
public interface Dot extends PairRule {}
