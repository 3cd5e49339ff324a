package dev.ninesix.generate;

import dev.ninesix.model.Budget;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Chance;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.constraint.Constraint;
import java.util.List;
import java.util.stream.Stream;

/** A full grid that recipes are drawing clues on. */
public final class Sketch {
    private final SquareGrid grid;
    private final List<Constraint> gridRules;
    private final Difficulty difficulty;
    private final Chance chance;
    private final Budget budget;
    private final LineCanvas canvas;
    private int[] solution;

    Sketch(
            SquareGrid grid,
            List<Constraint> gridRules,
            int[] solution,
            Difficulty difficulty,
            int lineRecipes,
            Chance chance,
            Budget budget) {
        this.grid = grid;
        this.gridRules = gridRules;
        this.solution = solution;
        this.difficulty = difficulty;
        this.chance = chance;
        this.budget = budget;
        this.canvas = new LineCanvas(grid, lineRecipes);
    }

    SquareGrid grid() {
        return grid;
    }

    Difficulty difficulty() {
        return difficulty;
    }

    Chance chance() {
        return chance;
    }

    Budget budget() {
        return budget;
    }

    LineCanvas canvas() {
        return canvas;
    }

    int[] solution() {
        return solution;
    }

    int digit(Cell cell) {
        return solution[cell.index()];
    }

    /** Draws another grid that also keeps the extra rules. The present one keeps them, and stays if that takes long. */
    void refill(List<Constraint> extra, long steps) {
        List<Constraint> rules =
                Stream.concat(gridRules.stream(), extra.stream()).toList();
        int[] other = new Filler(grid, rules).tryFill(chance, budget.slice(steps));
        solution = other == null ? solution : other;
    }
}
