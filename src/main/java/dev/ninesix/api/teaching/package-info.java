/**
 * The routes for hints, candidates and walkthroughs.
 * Each reasons from the player's board as a person would.
 */
@NullMarked
package dev.ninesix.api.teaching;

import org.jspecify.annotations.NullMarked;
