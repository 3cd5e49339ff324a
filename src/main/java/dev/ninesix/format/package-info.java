/**
 * Reads and writes the files and links of other sudoku programs. What cannot be kept is refused by name, and nothing is
 * ever fetched.
 */
@NullMarked
package dev.ninesix.format;

import org.jspecify.annotations.NullMarked;
