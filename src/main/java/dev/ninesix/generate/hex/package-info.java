/**
 * Makes Shestokus: an outline, connectors that can be seen, and numbers planted so that a solution exists. The pool is then
 * tightened or loosened until the measured effort is that of the difficulty asked for.
 */
@NullMarked
package dev.ninesix.generate.hex;

import org.jspecify.annotations.NullMarked;
