/**
 * What the puzzle routes answer, as typed records. Names of types, kinds and techniques are plain strings, so that a
 * new one never breaks a generated client.
 */
@NullMarked
package dev.ninesix.api.response;

import org.jspecify.annotations.NullMarked;
