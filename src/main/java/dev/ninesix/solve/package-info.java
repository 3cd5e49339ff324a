/**
 * Finds and counts the solutions of a puzzle by propagation and search, under a step budget. It works on the primitives
 * of a network and never sees the name of a type.
 */
@NullMarked
package dev.ninesix.solve;

import org.jspecify.annotations.NullMarked;
