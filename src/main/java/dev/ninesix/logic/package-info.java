/**
 * Solves a puzzle as a person would, with one technique a file.
 * It grades the puzzle by the techniques that it needs, and predicts how long it takes.
 */
@NullMarked
package dev.ninesix.logic;

import org.jspecify.annotations.NullMarked;
