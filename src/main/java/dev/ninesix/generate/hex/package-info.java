/**
 * Makes Shestokus: a symmetric outline, connectors that can be seen, and a pool. The board is tightened until the grader
 * finds the difficulty that was asked for.
 */
@NullMarked
package dev.ninesix.generate.hex;

import org.jspecify.annotations.NullMarked;
