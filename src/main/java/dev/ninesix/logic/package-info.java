/**
 * Solves a sudoku as a person would, with one technique a file, and grades it by the techniques that it needs. A step is
 * found as data and put into words only when somebody asks to read it.
 */
@NullMarked
package dev.ninesix.logic;

import org.jspecify.annotations.NullMarked;
