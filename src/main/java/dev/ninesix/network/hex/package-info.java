/**
 * A Shestoku as its engines see it: a graph of hexagons, a table of partners among the numbers, candidate sets of
 * any width, and the arguments that narrow them.
 * A value is an index into the sorted pool, never the number itself.
 */
@NullMarked
package dev.ninesix.network.hex;

import org.jspecify.annotations.NullMarked;
