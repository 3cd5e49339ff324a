package dev.ninesix.generate;

import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Cell;
import dev.ninesix.model.ConflictCollector;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.NamedRules;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.Ray;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.model.SquareGrid;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A picture that recipes are drawing, and a full grid that fits it so far. */
public final class RecipeContext {
    /** Most grids that exist turn up sooner, and showing that there is none takes far longer. */
    private static final long STEPS_TO_REFILL = 3_000;
    /** Under rules such as non-consecutive, a new grid takes more work than this. */
    private static final long STEPS_OF_A_HARD_FILL = 15_000;

    final Style style;
    final SquareGrid grid;
    final SeededRandom random;
    final Budget budget;
    final LineCanvas canvas;
    private final Set<List<Integer>> margin = new HashSet<>();
    private final List<Constraint> rules;
    private final long fillSteps;
    /** Digits that keep no rule. */
    private final Board noise;

    private Puzzle blank;
    private int[] regions;
    private Board solution;

    /** The blank grid has the rules that need no clues. The steps are the work that it took to find the solution. */
    RecipeContext(Style style, Puzzle blank, Board solution, long fillSteps, SeededRandom random, Budget budget) {
        this.style = style;
        this.blank = blank;
        this.solution = solution;
        this.fillSteps = fillSteps;
        this.random = random;
        this.budget = budget;
        grid = blank.grid();
        rules = new ArrayList<>(blank.constraints());
        regions = grid.regions(blank);
        canvas = style.canvas(grid);
        SeededRandom fixed = new SeededRandom(solution.get(0));
        noise = Board.of(IntStream.range(0, grid.cellCount())
                .map(cell -> fixed.between(1, grid.size()))
                .toArray());
    }

    Board solution() {
        return solution;
    }

    int digit(Cell cell) {
        return solution.get(cell);
    }

    /** The number of the cell's box or jigsaw region. */
    int region(Cell cell) {
        return regions[cell.index()];
    }

    /** How many of some places get a clue. The types of a mix each get fewer. */
    int portion(int places, int percent) {
        long types =
                style.recipes().stream().filter(recipe -> !recipe.isClassic()).count();
        return (int) Math.max(1, places * percent / 100.0 * style.density() * 2 / (1 + types));
    }

    /** The kinds of line in a mix share the grid. */
    int cellsForLines(int percent) {
        long kinds = style.recipes().stream()
                .filter(recipe -> recipe.stage() == Recipe.Stage.LINES)
                .count();
        return (int) (portion(grid.cellCount(), percent) * 3L / (2 + kinds));
    }

    /** Takes the places in the margin where the rays start, if all are free. */
    boolean claim(List<List<Cell>> rays) {
        List<List<Integer>> places = rays.stream()
                .map(cells -> Ray.through(cells, grid).orElseThrow())
                .map(ray -> List.of(ray.row(), ray.column()))
                .toList();
        return Set.copyOf(places).size() == places.size()
                && Collections.disjoint(margin, places)
                && margin.addAll(places);
    }

    /** A clue that arbitrary digits keep may rule nothing out, like a region sum line inside one box. */
    boolean saysSomething(Constraint clue) {
        return !keeps(noise, clue);
    }

    boolean isKept(Constraint clue) {
        return keeps(solution, clue);
    }

    boolean isHardToFill() {
        return fillSteps > STEPS_OF_A_HARD_FILL;
    }

    /** Adds the clues if a grid keeps them along with all so far. That may be another grid than the present one. */
    boolean fit(List<Constraint> clues) {
        return (clues.stream().allMatch(this::isKept) || refill(clues)) && rules.addAll(clues);
    }

    /** Looks briefly for another grid that also keeps the extra rules. If there is none, the present one stays. */
    boolean refill(List<Constraint> extra) {
        List<Constraint> all = Stream.concat(rules.stream(), extra.stream()).toList();
        int[] other = new Filler(grid, all).tryFill(random, budget.slice(Math.max(STEPS_TO_REFILL, fillSteps / 2)));
        solution = other == null ? solution : Board.of(other);
        return other != null;
    }

    /** Puts regions, which the present grid keeps, in place of the boxes. */
    void adopt(List<Constraint> jigsaw) {
        rules.addAll(jigsaw);
        blank = new Puzzle(NamedRules.UNNAMED, grid, rules);
        regions = grid.regions(blank);
    }

    private boolean keeps(Board board, Constraint clue) {
        budget.charge(10);
        ConflictCollector blame = new ConflictCollector(blank, board, 0);
        clue.blame(blame);
        return clue.listedCells().stream().noneMatch(blame::blames);
    }
}
