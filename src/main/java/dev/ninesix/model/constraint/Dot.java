package dev.ninesix.model.constraint;

/** A mark that lifts the negative rules of dots from its edge. */
public sealed interface Dot extends PairRule permits BlackDot, Difference, Ratio, WhiteDot {}
