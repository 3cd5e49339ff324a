package dev.ninesix.generate;

import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.model.constraint.NegativeRule;
import dev.ninesix.solve.GridSolver;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sets one sudoku: draws drafts until a climb on one of them reaches the target. */
final class Composer {
    private static final long STEPS_PER_DRAFT = 500;
    private static final int LADDER_SIZE = 9;
    private static final int EASY_GIVENS_OF_81 = 36;

    private final Order order;
    private final Difficulty difficulty;

    private final SquareGrid grid;
    private final List<Variant> types;
    private final List<Constraint> gridRules;
    private final SeededRandom random;
    private final Budget budget;

    Composer(Order order, Difficulty difficulty, SeededRandom random, Budget budget) {
        this.order = order;
        this.difficulty = difficulty;
        this.grid = SquareGrid.of(order.size());
        this.types = order.types().stream()
                .sorted(Comparator.comparing(type -> type.recipe().stage()))
                .toList();
        // A negative rule speaks of marks, which are read off the grid afterwards.
        this.gridRules = types.stream()
                .flatMap(type -> type.implied().stream())
                .filter(rule -> !(rule instanceof NegativeRule))
                .toList();

        this.random = random;
        this.budget = budget;
    }

    /** Ends when the budget does, if not before. */
    Puzzle set() {
        Filler filler = new Filler(grid, gridRules);
        while (true) {
            long start = budget.spent();
            int[] solution = filler.fill(random, budget);
            // A grid that was hard to fill is worth as much work again before the next is drawn.
            long worthTryingUntil = 2 * budget.spent() - start;
            do {
                budget.charge(STEPS_PER_DRAFT);
                Draft draft = draft(solution);
                Puzzle puzzle = draft == null ? null : climb(draft);
                if (puzzle != null) {
                    return puzzle;
                }
            } while (budget.spent() < worthTryingUntil);
        }
    }

    private @Nullable Draft draft(int[] solution) {
        RecipeContext context = new RecipeContext(
                grid,
                gridRules,
                solution,
                difficulty,
                types.stream().map(Variant::recipe).toList(),
                random,
                budget);
        Map<Variant, List<Constraint>> rules = new HashMap<>();
        for (Variant type : types) {
            Recipe recipe = type.recipe();
            List<Constraint> clues = recipe.clues().apply(context);
            if (clues.isEmpty() && recipe.needsClues()) {
                return null;
            }
            rules.put(
                    type, Stream.concat(clues.stream(), type.implied().stream()).toList());
        }
        return new Draft(order.type(), grid, Board.of(context.solution()), rules);
    }

    private @Nullable Puzzle climb(Draft draft) {
        BitSet keepEmpty = Necessity.cellsToKeepEmpty(draft, budget);
        if (keepEmpty == null) {
            return null;
        }
        Target target = new Target(difficulty, order.technique(), playTime(draft));
        if (count(Recipe.Stage.CAGES) > 0) {
            return new CageClimb(draft, types.getLast(), target, random, budget).climb();
        }
        Digger digger = new Digger(draft, difficulty, order.symmetry(), fewestGivens(), budget);
        return new GivenClimb(draft, digger, target, random, budget).climb(keepEmpty);
    }

    /** The ladder is for a plain order. Minutes take its place, and a mix or a technique leaves too little choice for it. */
    private PlayTimeTarget playTime(Draft draft) {
        if (!order.minutes().isAny() || order.technique() != null || types.size() > 1 || grid.size() != LADDER_SIZE) {
            return new PlayTimeTarget(order.minutes(), 0);
        }
        if (count(Recipe.Stage.CAGES) > 0) {
            return PlayTimeTarget.ofCages(difficulty);
        }
        if (fewestGivens() > 0) {
            return PlayTimeTarget.OPEN_AT_SIGHT;
        }
        // Marks that only rule digits out of single cells leave nothing to work out.
        return GridSolver.isQuickOn(draft.network())
                ? PlayTimeTarget.ofClassic(difficulty)
                : PlayTimeTarget.ofVariant(difficulty);
    }

    private boolean isClassic() {
        return types.stream().allMatch(type -> type.recipe().isClassic());
    }

    private int count(Recipe.Stage stage) {
        return (int)
                types.stream().filter(type -> type.recipe().stage() == stage).count();
    }

    private int fewestGivens() {
        return difficulty == Difficulty.EASY && isClassic() ? EASY_GIVENS_OF_81 * grid.cellCount() / 81 : 0;
    }
}
