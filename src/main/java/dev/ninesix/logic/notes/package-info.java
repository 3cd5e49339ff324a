/** The pencil marks of one solve, and the houses and lines of sight that they lie on. Nothing here reasons. */
@NullMarked
package dev.ninesix.logic.notes;

import org.jspecify.annotations.NullMarked;
