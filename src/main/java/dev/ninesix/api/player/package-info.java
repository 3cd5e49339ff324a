/**
 * The routes for a player's account, history and next puzzle.
 * A player is reached only through their own token.
 */
@NullMarked
package dev.ninesix.api.player;

import org.jspecify.annotations.NullMarked;
