package dev.ninesix.generate;

import dev.ninesix.model.Budget;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.NamedRules;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.Ray;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.constraint.Constraint;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A full grid that recipes are drawing clues on. */
public final class RecipeContext {
    private final SquareGrid grid;
    private final List<Constraint> gridRules;
    private final Difficulty difficulty;
    private final SeededRandom random;
    private final Budget budget;
    private final LineCanvas canvas;
    private final Set<List<Integer>> margin = new HashSet<>();
    private final int clueTypes;
    private int[] regions;
    private int[] solution;

    RecipeContext(
            SquareGrid grid,
            List<Constraint> gridRules,
            int[] solution,
            Difficulty difficulty,
            List<Recipe> recipes,
            SeededRandom random,
            Budget budget) {
        this.grid = grid;
        this.gridRules = new ArrayList<>(gridRules);
        this.regions = grid.cells().stream().mapToInt(grid::box).toArray();
        this.clueTypes =
                (int) recipes.stream().filter(recipe -> !recipe.isClassic()).count();
        this.solution = solution;
        this.difficulty = difficulty;
        this.random = random;
        this.budget = budget;
        this.canvas = new LineCanvas(grid, (int) recipes.stream()
                .filter(recipe -> recipe.stage() == Recipe.Stage.LINES)
                .count());
    }

    SquareGrid grid() {
        return grid;
    }

    Difficulty difficulty() {
        return difficulty;
    }

    SeededRandom random() {
        return random;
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

    /** The number of the cell's box or jigsaw region. */
    int region(Cell cell) {
        return regions[cell.index()];
    }

    /** How many of some places get a clue: fewer above medium, where all would give too much away, and fewer in a mix. */
    int portion(int places, int easyPercent, int hardPercent) {
        int percent = difficulty.isAbove(Difficulty.MEDIUM) ? hardPercent : easyPercent;
        return Math.max(1, places * percent / 100 * 2 / (1 + clueTypes));
    }

    /** Takes the place in the margin where the ray starts, if it is free. */
    boolean claim(Ray ray) {
        return margin.add(List.of(ray.row(), ray.column()));
    }

    /** Draws another grid that also keeps the extra rules. When that takes long, it says so and the present one stays. */
    boolean refill(List<Constraint> extra, long steps) {
        List<Constraint> rules =
                Stream.concat(gridRules.stream(), extra.stream()).toList();
        int[] other = new Filler(grid, rules).tryFill(random, budget.slice(steps));
        solution = other == null ? solution : other;
        return other != null;
    }

    /** Holds every later grid to rules that this one keeps. */
    void adopt(List<Constraint> rules) {
        gridRules.addAll(rules);
        regions = grid.regions(new Puzzle(NamedRules.UNNAMED, grid, gridRules));
    }
}
