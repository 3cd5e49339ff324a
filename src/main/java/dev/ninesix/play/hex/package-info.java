/**
 * Hints and walkthroughs for a Shestoku. Forced steps come from reasoning alone, and the solver only vouches for a choice
 * where nothing is forced.
 */
@NullMarked
package dev.ninesix.play.hex;

import org.jspecify.annotations.NullMarked;
