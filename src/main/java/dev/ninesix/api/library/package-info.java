/** The routes that generate, store, list and delete puzzles, and packs: ordered levels that a game fetches whole. */
@NullMarked
package dev.ninesix.api.library;

import org.jspecify.annotations.NullMarked;
