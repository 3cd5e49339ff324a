/**
 * Puzzles, boards and their geometry, and the step budget that every engine works under. The conflicts of a board come
 * straight from the rules here and never from a solver, so each checks the other.
 */
@NullMarked
package dev.ninesix.model;

import org.jspecify.annotations.NullMarked;
