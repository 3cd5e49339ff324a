/** Puts a step into words, from its reason and the notes. A clue is named and its rule stated by its own constraint. */
@NullMarked
package dev.ninesix.logic.words;

import org.jspecify.annotations.NullMarked;
