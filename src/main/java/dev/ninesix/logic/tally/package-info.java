/**
 * Arguments that count or add up the digits of whole houses. The houses give a total, and each clue in them takes its
 * least or its most of that.
 */
@NullMarked
package dev.ninesix.logic.tally;

import org.jspecify.annotations.NullMarked;
