/** The vocabulary in which a kind of constraint describes itself: its cells, its words, its look and its place in
 * f-puzzles. Readers, writers and painters know this vocabulary, and no kind. */
@NullMarked
package dev.ninesix.model.kind;

import org.jspecify.annotations.NullMarked;
