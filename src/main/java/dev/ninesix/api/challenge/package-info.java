/**
 * The routes for daily and weekly puzzles, attempts and leaderboards.
 * An attempt is reached only through its player's token, so no address names another player's.
 */
@NullMarked
package dev.ninesix.api.challenge;

import org.jspecify.annotations.NullMarked;
