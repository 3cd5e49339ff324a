package dev.ninesix.format;

/**
 * Bounds on what one file may hold. The size of the file itself is the caller's to bound.
 *
 * @param puzzles the most puzzles in a file
 * @param puzzleCharacters the longest text of one puzzle, in a file or unpacked from a link
 * @param constraints the most constraints of one puzzle
 * @param hexagons the most hexagons of one Shestoku
 */
public record ImportLimits(int puzzles, int puzzleCharacters, int constraints, int hexagons) {}
