/**
 * Solves a Shestoku under a step budget. Swaps find solutions on large boards, counting arguments refute crowded ones,
 * and a complete search settles the rest and counts.
 */
@NullMarked
package dev.ninesix.solve.hex;

import org.jspecify.annotations.NullMarked;
