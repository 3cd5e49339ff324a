/**
 * What the service runs on: its settings, the pool that searches run in, and the embedded database. It knows nothing
 * of HTTP or of any kind of puzzle.
 */
@NullMarked
package dev.ninesix.runtime;

import org.jspecify.annotations.NullMarked;
