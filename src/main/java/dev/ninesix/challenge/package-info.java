/**
 * Daily and weekly puzzles, players, their timed attempts and the leaderboards. Replicas share only PostgreSQL, whose
 * keys and row locks settle every race.
 */
@NullMarked
package dev.ninesix.challenge;

import org.jspecify.annotations.NullMarked;
