package dev.ninesix.play;

import dev.ninesix.logic.Step;
import dev.ninesix.model.Cell;
import java.util.List;

/**
 * Help with the next move. Both lists are empty for a solved board, and for a puzzle that has no solution.
 *
 * @param mistakes the cells to clear so that the board can be finished, in index order
 * @param steps when there are no mistakes, those that end in one placement
 */
public record Hint(List<Cell> mistakes, List<Step> steps) {}
