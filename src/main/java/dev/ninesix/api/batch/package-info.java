/**
 * Generating and solving many puzzles in one request. Results stream out in order as they are ready, and no faster
 * than the client reads them.
 */
@NullMarked
package dev.ninesix.api.batch;

import org.jspecify.annotations.NullMarked;
