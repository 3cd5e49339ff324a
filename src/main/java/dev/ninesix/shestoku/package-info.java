/**
 * Makes, solves, grades and explains a Shestoku. It has engines of its own, because a pool of 200 numbers does not fit one word.
 * A value is an index into the sorted pool, never the number itself.
 */
@NullMarked
package dev.ninesix.shestoku;

import org.jspecify.annotations.NullMarked;
