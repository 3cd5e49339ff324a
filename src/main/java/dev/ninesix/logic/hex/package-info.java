/**
 * How a person solves a Shestoku. A simulated player who counts digits measures its difficulty, and a few short
 * arguments find the steps that are forced.
 */
@NullMarked
package dev.ninesix.logic.hex;

import org.jspecify.annotations.NullMarked;
