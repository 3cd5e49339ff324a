/**
 * Compiles a puzzle's many kinds of rule into the few primitives that the solver and the grader work on. Each primitive
 * remembers the rule that it came from, so that a step can name the visible clue.
 */
@NullMarked
package dev.ninesix.network;

import org.jspecify.annotations.NullMarked;
