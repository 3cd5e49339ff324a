/**
 * Finds grids in text. A {@code TextLine} can be cut into fields in several ways, and a {@code TextTable} of lines that are cut
 * alike decides which way was meant. Each square that is found is a {@code FieldGrid}, and {@code PuzzleAssembler} tells puzzles from
 * the solutions, maps and masks that go with them.
 */
@NullMarked
package dev.ninesix.format.grid;

import org.jspecify.annotations.NullMarked;
