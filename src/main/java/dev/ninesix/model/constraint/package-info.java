/**
 * The rules that a puzzle can list, one record each. A record says in its own terms which cells of a board break it.
 */
@NullMarked
package dev.ninesix.model.constraint;

import org.jspecify.annotations.NullMarked;
