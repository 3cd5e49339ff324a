/** One class for each sort of demand on several cells. Each says which options of its cells it supports. */
@NullMarked
package dev.ninesix.logic.clue;

import org.jspecify.annotations.NullMarked;
