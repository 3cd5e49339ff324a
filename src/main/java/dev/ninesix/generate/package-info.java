/**
 * Makes puzzles from a seed: fill a grid, read clues off it, thin them out and climb to the asked difficulty. A type is
 * one small recipe, a mix is its types' recipes together, and nothing leaves without being verified.
 */
@NullMarked
package dev.ninesix.generate;

import org.jspecify.annotations.NullMarked;
