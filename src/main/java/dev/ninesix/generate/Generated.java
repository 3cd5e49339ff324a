package dev.ninesix.generate;

import dev.ninesix.logic.Grade;
import dev.ninesix.model.Board;
import dev.ninesix.model.Puzzle;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle that has passed the rules, the solver and the grader.
 *
 * @param solution only an example unless the puzzle is unique
 * @param grade absent for an open sudoku
 */
public record Generated(
        Puzzle puzzle, Board solution, @Nullable Grade grade, boolean unique) {}
