/**
 * The routes that generate, store, list and delete puzzles.
 * Every puzzle is verified and graded before it is stored.
 */
@NullMarked
package dev.ninesix.api.library;

import org.jspecify.annotations.NullMarked;
